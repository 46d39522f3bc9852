import { execFileSync } from 'node:child_process'
import { stripVTControlCharacters } from 'node:util'
import fc from 'fast-check'
import { afterAll, describe, expect, test } from 'vitest'
import { Matcher } from '#shared/detection/decoys/matcher'
import { detect } from '#shared/detection/detect'
import { LeakSearch } from '#shared/detection/leaks/search'
import { maskCredentials } from '#shared/detection/mask'
import { PLACEHOLDER } from '#shared/detection/tripwires/scanner'
import { primitives } from '#electron/platform/decoy-primitives'
import { fill } from '../support/examples'
import { libraries } from '../support/libraries'
import { Sandbox } from '../support/sandbox'

const detectors = { libraries, customRules: [] }
const values = (text) => detect(text, detectors).map(({ value }) => value)
const withheld = (text) => {
  const search = new LeakSearch(detectors)
  return search.withholder(search.find(text))(text)
}
const red = (text) => `\x1b[01;31m\x1b[K${text}\x1b[m\x1b[K`

const [TOKEN, NEXT_TOKEN] = fill('ghp_{hex:36} ghp_{hex:36}').split(' ')
const PASSWORD = fill('Zq7{}vK2mXw9Rt4b')

const box = new Sandbox()
afterAll(() => box.dispose())
const shell = (line) =>
  execFileSync('sh', ['-c', `${line} || true`], { cwd: box.path('.'), env: box.env }).toString()

describe('real output', () => {
  box.write('old.env', `DB_PASSWORD=${PASSWORD}\nuse ${TOKEN} here\n`)
  box.write('new.env', `DB_PASSWORD=${PASSWORD}\nuse ${NEXT_TOKEN} here\n`)
  const diff = 'git diff --no-index --color'

  test.each([
    ['grep --color=always -Hn PASSWORD old.env', [PASSWORD]],
    ['grep --color=always vK2 old.env', [PASSWORD]],
    ['grep --color=always ghp_ old.env', [TOKEN]],
    ['grep --color=always ghp_ old.env | cat -v', [TOKEN]],
    [`${diff} old.env new.env`, [PASSWORD, TOKEN, NEXT_TOKEN]],
    [`${diff} --word-diff old.env new.env`, [PASSWORD, TOKEN, NEXT_TOKEN]],
    [`${diff} --color-words old.env new.env`, [PASSWORD, TOKEN, NEXT_TOKEN]],
  ])('of %s is masked whole, also inside JSON', (line, secrets) => {
    const output = shell(line)
    expect(values(output)).toEqual(secrets)
    for (const masked of [
      withheld(output),
      maskCredentials(output),
      withheld(JSON.stringify(output)),
    ])
      for (const secret of secrets) expect(masked).not.toContain(secret.slice(-6))
  })
})

test.each(['\x1b', '\\u001b', '\\\\u001B', '\\x1b', '\\033', '\\e'])(
  '%j starts an escape',
  (escape) => {
    const text = `DB_${escape}[01;31mPASSWORD${escape}[m=${PASSWORD}`
    expect(withheld(text)).toBe(text.replace(PASSWORD, PLACEHOLDER))
  },
)

test.each(['\x07', '\x1b\\'])('a link that ends in %j hides neither text nor target', (end) => {
  const link = (target, text) => `\x1b]8;;${target}${end}${text}\x1b]8;;${end}`
  expect(values(`${link('file:///a', 'DB_PASSWORD')}=${PASSWORD}`)).toEqual([PASSWORD])
  const text = link(`https://corp.io/?t=${TOKEN}`, 'open')
  expect(withheld(text)).toBe(text.replace(TOKEN, PLACEHOLDER))
})

test('a colour or a move of the cursor can be all that parts two words', () => {
  expect(values(`token${red(TOKEN)}saved`)).toEqual([TOKEN])
  expect(values(`token\x1b[1C${TOKEN}\x1b[2;1Hsaved`)).toEqual([TOKEN])
  expect(values(`by${red('pass')}=always`)).toEqual([])
})

test('a value is withheld where it stands again in colour', () => {
  const text = `DB_PASSWORD=${PASSWORD}\ntried ${PASSWORD.replace('K2', red)}`
  expect(withheld(text)).toBe(`DB_PASSWORD=${PLACEHOLDER}\ntried ${PLACEHOLDER}`)
})

test('colour anywhere changes neither what is found nor what is left', () => {
  const plain = `é DB_PASSWORD=${PASSWORD}\nuse ${TOKEN} for alee@corp.io`
  const decoy = new Matcher(
    [{ salt: 's', hashed: [], clear: [{ id: 'd', value: PASSWORD }] }],
    primitives,
  )
  fc.assert(
    fc.property(fc.nat(plain.length), fc.nat(12), (at, length) => {
      const text = plain.slice(0, at) + red(plain.slice(at, at + length)) + plain.slice(at + length)
      expect(values(text)).toEqual(values(plain))
      expect(stripVTControlCharacters(withheld(text))).toBe(withheld(plain))
      const matched = decoy.find(text).map(({ start, end }) => text.slice(start, end))
      expect(matched.map(stripVTControlCharacters)).toEqual([PASSWORD])
    }),
    { seed: 13, numRuns: 300 },
  )
})
