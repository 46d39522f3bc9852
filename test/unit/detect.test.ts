import { describe, expect, test, vi } from 'vitest'
import { ASSIGNMENT_RULE } from '#shared/detection/credentials/general/assignments'
import { detect } from '#shared/detection/detect'
import type { Found } from '#shared/detection/model'
import { resolveOverlaps } from '#shared/detection/overlaps'
import { Random } from '#shared/util/random'
import { maskCredentials } from '#shared/detection/mask'
import { fill } from '../support/examples'
import { HOSTILE_UNITS, hostileText } from '../support/hostile'
import { libraries } from '../support/libraries'

const scan = (text: string) => detect(text, { libraries, customRules: [] })
const spansIn = (text: string) => scan(text).map(({ start, end }) => text.slice(start, end))
const base64 = (text: string) => Buffer.from(text).toString('base64')
const token = fill('ghp_{alnum:36}')

describe('overlaps', () => {
  test.each([
    `GITHUB_TOKEN=${token}`,
    `Authorization: Bearer ${token}`,
    `https://bob:${token}@github.com/app`,
  ])('a vendor’s type wins in %#', (text) => {
    expect(scan(text)).toMatchObject([{ type: 'github_pat', value: token }])
  })

  test('the winner covers a longer credential', () => {
    expect(spansIn(`PASSWORD="salt9 ${token} pepper7"`)).toEqual([`salt9 ${token} pepper7`])
  })

  test('a URL’s credentials are not an email address', () => {
    expect(scan('postgres://app:hunter2@db.corp.io/app')).toMatchObject([{ value: 'hunter2' }])
    expect(scan('postgres://app:password@db.corp.io/app')).toEqual([])
  })

  test('nothing else is found inside a private key', () => {
    const body = fill('{base64:64}\n{base64:20}/AKIA{base32:16}/{base64:22}\n{base64:64}')
    const text = fill(`KEY="-----BEGIN PRIVATE {}KEY-----\n${body}\n-----END PRIVATE {}KEY-----"`)
    expect(spansIn(text)).toEqual([body])
  })

  test('hits never overlap, and every credential stays covered', () => {
    const random = new Random(3)
    for (let round = 0; round < 500; round++) {
      const hits = Array.from({ length: 6 }, (): Found => {
        const start = random.between(0, 40)
        const type = random.pick(['github_pat', 'auth_header', 'generic_secret', 'email'])
        const confidence = random.pick(['high', 'medium', 'low'] as const)
        return { type, start, end: start + random.between(1, 15), confidence, value: '' }
      })
      const kept = resolveOverlaps(hits)
      expect(kept.every(({ start }, n) => n === 0 || kept[n - 1].end <= start)).toBe(true)
      const isMasked = (list: Found[], at: number) =>
        list.some((hit) => hit.confidence !== 'low' && hit.start <= at && at < hit.end)
      const credentials = hits.filter(({ type }) => type !== 'email')
      const places = Array.from({ length: 55 }, (_, at) => at)
      expect(places.filter((at) => isMasked(credentials, at) && !isMasked(kept, at))).toEqual([])
    }
  })
})

describe('encodings', () => {
  test.each([
    ['a Kubernetes secret', 'data:\n  token: §\n', base64(token)],
    ['base64url in a path', 'https://corp.io/state/§', Buffer.from(token).toString('base64url')],
    ['two layers', 'x §', base64(base64(token))],
    ['URL escapes', 'go?next=%2F%3Fa%3D§%26b', token.replace('_', '%5F')],
  ])('%s', (_, around, encoded) => {
    const text = around.replace('§', encoded)
    expect(scan(text)).toMatchObject([{ type: 'github_pat', value: token }])
    expect(spansIn(text)).toEqual([encoded])
  })

  test.each(['\n', '\r\n', '\\n', '\n    12→'])('a .env in base64, wrapped with %j', (wrap) => {
    const env = `# Zugänge\nPORT=3000\nDB_PASSWORD=pässwörd99\nDEBUG=true\nGITHUB_TOKEN=${token}\n`
    const lines = base64(env).match(/.{1,76}/g)!
    const text = lines.join(wrap)
    expect(scan(text).map(({ value }) => value)).toEqual(['pässwörd99', token])
    const left = spansIn(text).reduce((rest, span) => rest.replace(span, ''), text)
    const decoded = Buffer.from(left.replaceAll(wrap, ''), 'base64').toString()
    expect(decoded).toContain('PORT=3000')
    expect(decoded).not.toMatch(new RegExp(`pä|99|ghp|${token.slice(-3)}`))
  })

  test('a connection string in URL escapes', () => {
    const text = `?db=${encodeURIComponent('mysql://app:hunter2!@db/app')}`
    expect(scan(text)).toMatchObject([{ type: 'db_url_credentials', value: 'hunter2!' }])
  })

  test('three layers are too deep', () => {
    expect(scan(base64(base64(base64(token))))).toEqual([])
  })

  test('images and hashes are quiet', () => {
    const text = fill('data:image/png;base64,iVBORw0KGgo{base64:50000} sha512-{base64:86}==')
    expect(scan(text)).toEqual([])
  })
})

describe('hostile text', () => {
  test.each(['key=', 'token:', 'secret=$', 'TOKEN="'])(
    '%j is not read again without end',
    (unit) => {
      const { read } = ASSIGNMENT_RULE
      let characters = 0
      const spy = vi.spyOn(ASSIGNMENT_RULE, 'read').mockImplementation((match) => {
        const candidate = read(match)
        characters += (candidate?.end ?? match.index) - match.index
        return candidate
      })
      scan(hostileText(unit, 100_000))
      spy.mockRestore()
      expect(characters).toBeGreaterThan(0)
      expect(characters).toBeLessThan(250_000)
    },
  )

  test('a secret after a flood is still found', () => {
    for (const unit of HOSTILE_UNITS) {
      const text = `${hostileText(unit, 10_000)}\n\nDB_PASSWORD=swordfish9\n`
      expect(scan(text).at(-1)?.value, unit).toBe('swordfish9')
    }
  })
})

test.each([
  ['deploy --password x', 'deploy --password ••'],
  ['https://h/?token=test&b=2', 'https://h/?token=••&b=2'],
  ['https://user:password@h/', 'https://user:••@h/'],
  ['echo "TOKEN=abc" password: "cut o', 'echo "TOKEN=••" password: "••'],
  ['run with secret=a,b)c now', 'run with secret=•• now'],
  ['Authorization: Bearer', 'Authorization: ••'],
])('a detail loses even a weak value: %s', (text, masked) => {
  expect(maskCredentials(text)).toBe(masked)
  expect(maskCredentials(masked)).toBe(masked)
})
