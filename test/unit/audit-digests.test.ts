import { expect, test } from 'vitest'
import { BEFORE_FIRST_LINK, hashOfLink, rootOf } from '#electron/monitor/db/chain'
import { digestOf, prepareRow } from '#electron/monitor/db/digests'

// Stored chains depend on these values. They were computed outside Perch, from docs/audit.md.

const hex = (digest: string) => Buffer.from(digest, 'binary').toString('hex')

// prettier-ignore
const EVENT = [1, 1767225600000, 1767225600123, 'finding', 'ssrf', 'high', 'run-1', 'Blocked a request', 3, 12, 1, 0, null, 'scanner', null, null]

// prettier-ignore
test.each([
  ['an event', EVENT, '0074156ff0079ac97283fefe2f9a4095'],
  ['whole numbers', [0, 9, 10, 999999999, 1e9, 1e9 + 1, 2 ** 53 - 1], 'b4729343fbe20f77333d0fdb597bfd0e'],
  ['other numbers', [-1, 1.5], 'bb4d81d3811387a30a33eb41e74d75fb'],
  ['text with escapes', ['a "quoted" C:\\path\n\t\0\x7f'], 'a2a62c76a75cc64b7f1600373c47d8c2'],
  ['text beyond ASCII', ['é → 😀 \u2028'], 'b93f7739b1be475e3f84e6807f281ac5'],
  ['long text', ['x'.repeat(5000)], '46d7f306182e5bdd7663386afe9955a4'],
  ['empty text', ['', null, ''], '0bd2fa4319b1ca0df3527d7d242b31ed'],
  ['only nulls', [null, null], '4f53cda18c2baa0c0354bb5f9a3ecbe5'],
])('the digest of %s is the released one, when stored and when checked', (_, cells, digest) => {
  expect(hex(prepareRow([...cells]))).toBe(digest)
  expect(hex(digestOf(cells))).toBe(digest)
})

test('a lone surrogate is replaced before the row is digested', () => {
  const cells = ['a\ud800b']
  expect(hex(prepareRow(cells))).toBe('ebc8ee7b383f0023296cb98d503cb43e')
  expect(cells).toEqual(['a\ufffdb'])
})

test('the hash of a link is the released one', () => {
  const bytesOf = (cells) => Buffer.from(digestOf(cells), 'binary')
  const hash = hashOfLink(BEFORE_FIRST_LINK, {
    id: 1,
    covers: 'events',
    firstId: 1,
    lastId: 1,
    source: bytesOf([3, '/logs/findings.jsonl']),
    root: rootOf(bytesOf(EVENT)),
  })
  expect(hash.toString('hex')).toBe(
    '7f5909e7144b8c5864ecdf6a019e2135fba8ed9a7e50b958fa34b49e634523f3',
  )
})
