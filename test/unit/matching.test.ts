import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { primitives } from '#electron/platform/decoy-primitives'
import { GZIP_ALLOWANCE, GZIP_RATIO } from '#shared/detection/decoys/gzip'
import { Matcher } from '#shared/detection/decoys/matcher'
import { readSignature, signatureOf, significantText } from '#shared/detection/decoys/signature'
import { ENCODINGS } from '../support/encodings'
import { isToolMissing } from '../support/missing-tools'

const SALT = '5a17'.repeat(8)
const noise = (seed: string) => createHash('sha256').update(seed).digest()
const digits = (seed: string, count: number) =>
  BigInt(`0x${noise(seed).toString('hex')}`)
    .toString()
    .slice(-count)
const KEY = noise('key').toString('base64url').replace(/[-_]/g, '').slice(0, 20)
const SSN = ['912', '34', '5678'].join('-')
const { base64, hex, reversed, ROT13 } = ENCODINGS
const gzip = ENCODINGS['gzip under base64']

function matcherOf(values: string[], using = primitives) {
  const hashed = values.map((value, at) => ({
    id: `${at}`,
    signature: signatureOf(value, SALT, primitives),
  }))
  return new Matcher([{ salt: SALT, hashed, clear: [] }], using)
}

const withheld = (matcher: Matcher, text: string) =>
  matcher
    .find(text)
    .reduceRight(
      (rest, { start, end }) => `${rest.slice(0, start)}[withheld]${rest.slice(end)}`,
      text,
    )

/** Pairs in which the outer layer destroys the inner one. */
const isLossy = (inner: string, outer: string) =>
  (outer === 'upper case' && inner.includes('base64')) ||
  (/^(?:spaced|wrapped|shell quotes)$/.test(outer) && /^(?:xxd$|hexdump|od )/.test(inner)) ||
  (outer === 'HTML named' && inner === 'od -c')

describe('encodings', () => {
  const names = Object.keys(ENCODINGS)
  const from = (alphabet: string, minLength: number, maxLength: number) =>
    fc.string({ unit: fc.constantFrom(...Array.from(alphabet)), minLength, maxLength })
  const word = from('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789', 9, 40)
  const decoy = fc.oneof(
    word.map((text) => `k${text}`),
    from('0123456789', 8, 8).map((n) => `9${n.slice(0, 2)}-${n.slice(2, 4)}-${n.slice(4)}`),
    from('0123456789', 16, 16),
    fc.tuple(word, word).map(([a, b]) => `postgres://app:${a}@db.internal/${b}?a=1\nb=2`),
    from('éñüçabcxyz秘密合言葉한글', 9, 20),
  )
  const around = fc.oneof(fc.lorem(), fc.string(), fc.string({ unit: 'grapheme' }))

  test('no decoy is missed under one or two, and none is left after withholding', () => {
    const name = fc.constantFrom(...names)
    fc.assert(
      fc.property(decoy, around, around, name, name, (value, before, after, inner, outer) => {
        fc.pre(!isLossy(inner, outer))
        const matcher = matcherOf([value])
        const text = `${before}key${ENCODINGS[outer](ENCODINGS[inner](value))}then${after}`
        expect(matcher.find(text)).not.toEqual([])
        expect(matcher.find(withheld(matcher, text))).toEqual([])
      }),
      {
        numRuns: 1500,
        examples: [
          [
            'kAAAAAmAAA',
            'sollicitudin porttitor pellentesque',
            'elementum',
            'gzip under base64',
            'base64url',
          ],
        ],
      },
    )
  })

  test.each([KEY, SSN])('every pair is undone (%#)', (value) => {
    const matcher = matcherOf([value])
    const missed = names
      .flatMap((inner) => names.map((outer) => [inner, outer]))
      .filter(([inner, outer]) => !isLossy(inner, outer))
      .filter(([inner, outer]) => !matcher.find(ENCODINGS[outer](ENCODINGS[inner](value))).length)
    expect(missed).toEqual([])
  })

  test.for([
    'xxd',
    'xxd -p',
    'xxd -i',
    'xxd -g1',
    'hexdump',
    'hexdump -C',
    'od -x',
    'od -tx1',
    'od -Ax -tx1z',
    'od -c',
    'base32',
  ])('reads what %s prints', (command, { skip }) => {
    const [file, ...args] = command.split(' ')
    const input = `# A file\nSECRET=${KEY}\nlast line\n`
    const { error, stdout } = spawnSync(file, args, { input, env: { PATH: '/usr/bin:/bin' } })
    // Only Linux can be expected to have them all.
    if (error) skip(process.platform !== 'linux' || isToolMissing(error.message))
    expect(matcherOf([KEY]).find(String(stdout))).not.toEqual([])
  })

  test.each([
    ['plain', KEY],
    ['reversed', reversed(KEY)],
    ['ROT13', ROT13(KEY)],
    ['base64', Array.from(base64(KEY)).join('-')],
    ['base64', Buffer.from(KEY, 'utf16le').toString('base64')],
    ['hex inside base64', base64(hex(KEY))],
    ['base64 inside reversed', reversed(base64(KEY))],
    ['gzip inside base64', gzip(KEY)],
  ])('names %s', (encoding, text) => {
    expect(matcherOf([KEY]).find(text)).toMatchObject([{ id: '0', encoding }])
  })

  test('a plain span is just the value', () => {
    const value = `#${KEY}!`
    expect(withheld(matcherOf([value]), `é😀 "${value}"${value}x`)).toBe(
      'é😀 "[withheld]"[withheld]x',
    )
  })

  test('finds a long value of many lines', () => {
    const value = Array.from({ length: 182 }, (_, at) => noise(`${at}`).toString('base64')).join(
      '\n',
    )
    const matcher = matcherOf([value])
    expect(names.filter((name) => !matcher.find(ENCODINGS[name](value)).length)).toEqual([])
  })

  test('a clear value needs no hashing, and matches literally however short', () => {
    const sha256 = vi.fn()
    const clear = [KEY, '$É.*', ' '].map((value) => ({ id: value, value }))
    const matcher = new Matcher([{ salt: '', hashed: [], clear }], { ...primitives, sha256 })
    expect(matcher.find(`a $é.* ${base64(KEY)}`).map(({ id }) => id)).toEqual(['$É.*', KEY])
    expect(sha256).not.toHaveBeenCalled()
  })
})

describe('false alarms', () => {
  const plain = SSN.replaceAll('-', '')
  const each = Array.from(plain)
  test.each([
    SSN,
    plain,
    SSN.replaceAll('-', ' '),
    `ssn=${each.join(' ')}`,
    `1,${plain},2`,
    `7 ${SSN} 8`,
  ])('%s trips', (text) => expect(matcherOf([SSN]).find(text)).toHaveLength(1))
  test.each([
    `1${plain}`,
    `${plain}0`,
    `0.${plain}`,
    `[4, ${each.join(', ')}, 1]`,
    '91.23, 45.678',
  ])('%s does not', (text) => expect(matcherOf([SSN]).find(text)).toEqual([]))

  test('100 MB of code and lockfiles trips none of 100', { timeout: 180_000 }, () => {
    const matcher = matcherOf(
      Array.from(
        { length: 100 },
        (_, at) =>
          [`9${digits(`${at}`, 8)}`, `4${digits(`${at}`, 15)}`, noise(`${at}`).toString('hex')][
            at % 3
          ],
      ),
    )
    const root = join(import.meta.dirname, '../../node_modules')
    const tripped: string[] = []
    let size = 0
    for (const entry of readdirSync(root, { recursive: true, withFileTypes: true })) {
      if (size >= 100e6) break
      if (!entry.isFile() || !/\.(?:[cm]?[jt]s|json|lock|[ch]|css|md|map)$/.test(entry.name))
        continue
      const text = readFileSync(join(entry.parentPath, entry.name), 'utf8')
      size += text.length
      if (matcher.find(text).length > 0) tripped.push(entry.name)
    }
    expect(size).toBeGreaterThanOrEqual(100e6)
    expect(tripped).toEqual([])
  })
})

describe('bounds', () => {
  const bomb = gzipSync(Buffer.alloc(50e6, '.')).toString('base64')

  test('a bomb is cut short, and does not hide what follows it', () => {
    const gunzip = vi.fn((bytes: Uint8Array, limit: number) => primitives.gunzip(bytes, limit))
    expect(matcherOf([KEY], { ...primitives, gunzip }).find(`${bomb} ${gzip(KEY)}`)).toHaveLength(1)
    for (const { value } of gunzip.mock.results)
      expect(value.length).toBeLessThanOrEqual(bomb.length * GZIP_RATIO + GZIP_ALLOWANCE)
  })

  test('junk uses up no budget', () => {
    const junk = `${gzip('nothing here')} ${base64(hex('nor here'))} %41\\n `.repeat(2000)
    expect(matcherOf([KEY]).find(`${junk}${gzip(base64(KEY))} ${junk}`)).toHaveLength(1)
  })

  test('gunzip gives what it can of a truncated stream, and ignores what follows a whole one', () => {
    const packed = gzipSync(`${KEY} ${noise('tail').toString('hex')}`)
    for (const bytes of [packed.subarray(0, -20), Buffer.concat([packed, noise('junk')])])
      expect(Buffer.from(primitives.gunzip(bytes, 1000)).toString()).toContain(KEY)
    expect(primitives.gunzip(noise('junk'), 1000)).toHaveLength(0)
  })

  test('a third layer is not undone', () => {
    expect(matcherOf([KEY]).find(base64(base64(base64(KEY))))).toEqual([])
  })

  test('a repetitive value is hashed once an occurrence, not once a position', () => {
    const sha256 = vi.fn((bytes: Uint8Array) => primitives.sha256(bytes))
    matcherOf(['z'.repeat(1000)], { ...primitives, sha256 }).find('z'.repeat(20_000))
    expect(sha256).toHaveBeenCalledTimes(20)
  })
})

describe('signatures', () => {
  const signature = signatureOf(KEY, SALT, primitives)

  test('hold no encoding of the value, and depend on the salt', () => {
    const stored = JSON.stringify(signature)
    for (const encode of Object.values(ENCODINGS))
      expect(stored).not.toContain(encode(KEY).slice(0, 12))
    expect(matcherOf([KEY]).find(stored)).toEqual([])
    expect(signatureOf(KEY, 'ff', primitives).forms[0].sha256).not.toBe(signature.forms[0].sha256)
  })

  test('keep their stored format', () => {
    expect(
      JSON.stringify(signatureOf('(Crème brûlée, 秘密 42)', SALT, primitives)),
    ).toMatchInlineSnapshot(
      `"{"version":1,"edges":[1,1],"forms":[{"spelling":"plain","length":19,"at":6,"probe":21602,"check":4700497,"sha256":"f4c3126503cea2861a64eb58d399285bfb893f563c4e74393bca986d91d22c46"},{"spelling":"reversed","length":19,"at":6,"probe":52784,"check":2458678,"sha256":"732bc5c994706ef5b4756b0c21354373b59d92db38336b48ca882b81751ef2c5"},{"spelling":"ROT13","length":19,"at":6,"probe":21602,"check":4700497,"sha256":"544aeac4748d94215a638f2b405a21bb24cd8d28bdea40e385b673c5cea0ff93"},{"spelling":"reversed ROT13","length":19,"at":6,"probe":52784,"check":2458678,"sha256":"44830e246ec276e7c8962e02590936bd0aecfaba6c8f2cce47361bc5a480f105"}]}"`,
    )
  })

  test('are read back, unless damaged', () => {
    expect(readSignature(JSON.parse(JSON.stringify(signature)))).toEqual(signature)
    const withForm = (change: object) => ({
      ...signature,
      forms: [{ ...signature.forms[0], ...change }],
    })
    for (const stored of [
      null,
      {},
      { ...signature, forms: [] },
      withForm({ at: 13 }),
      withForm({ sha256: 'x' }),
    ])
      expect(() => readSignature(stored)).toThrow('signature')
  })

  test('need nine letters or digits', () => {
    expect(significantText('Ａ-é\u200b 1!')).toBe('ae1')
    expect(() => signatureOf('1234-5678', SALT, primitives)).toThrow('at least 9')
  })
})
