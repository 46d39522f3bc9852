import { entropyToMnemonic } from '@scure/bip39'
import { wordlist } from '@scure/bip39/wordlists/english.js'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { findPersonal, PERSONAL_RULES } from '#shared/detection/personal/index'
import { Random } from '#shared/util/random'
import { example, fill } from '../support/examples'
import { libraries } from '../support/libraries'

const find = (text) => findPersonal(text, libraries)

describe.each(PERSONAL_RULES)('$type', ({ type, examples }) => {
  test.each(examples.yes)('finds %j', (template) => {
    const { text, value } = example(template)
    const start = text.indexOf(value)
    expect(find(text)).toMatchObject([{ type, value, start, end: start + value.length }])
  })

  test.each(examples.no)('is quiet on %j', (template) => {
    expect(find(fill(template))).toEqual([])
  })
})

const confidences = (text) => find(fill(text)).map(({ confidence }) => confidence)

describe('confidence', () => {
  test.each([
    [
      'commit {hex:40}\nAuthor: A Lee <alee@corp.io>\nDate:   Fri Dec 25 14:14:53 2026 +0100',
      'medium',
    ],
    ['    Signed-off-by: A Lee <alee@corp.io>', 'medium'],
    ['  "author": "A Lee <alee@corp.io>",', 'low'],
    [' * Copyright (c) 2020 A Lee (alee@corp.io)', 'low'],
    ['           2004-2022 A Lee <alee@corp.io>', 'low'],
    [`Copyright:\n${'  B Ray\n'.repeat(40)}  A Lee <alee@corp.io>`, 'low'],
    ['# This may change.\n# Ask alee@corp.io first.', 'low'],
    ['Send patches to alee@corp.io.\n\n=cut', 'low'],
    ['Write to alee82@example.com', 'low'],
    ['Write to alee@corp.io', 'high'],
    ['License: MIT\nAuthor: A Lee <alee@corp.io>', 'low'],
    ['    Add a License\n\ncommit {hex:40}\nAuthor: A Lee <alee@corp.io>', 'medium'],
    ['```js\nconst to = "alee@corp.io"', 'low'],
    ['```js\nrun()\n```\nWrite to alee@corp.io', 'high'],
    ['Her number is 020 7946{} 0958', 'medium'],
    ["expect(parse('+44 20 7946{} 0958')).toBeDefined()", 'low'],
    ['host 192.168.4.17', 'low'],
    ['card number 4111{}111111111112', 'low'],
  ])('of %j is %s', (text, confidence) => {
    expect(confidences(text)).toEqual([confidence])
  })
})

test('the nearest word decides what nine digits are', () => {
  const found = find(fill('SSN 536{}228714, routing 021000021, SIN 130{}692544'))
  expect(found.map(({ type }) => type)).toEqual(['us_ssn', 'aba_routing', 'sin_canadian'])
})

test('values that share a run of digits are told apart', () => {
  const values = ['81.2.69.142', '415-867-2671', '81.2.69.160', '(415) 867-2672']
  expect(find(values.join(' ')).map(({ value }) => value)).toEqual(values)
})

test('a seed phrase of any length is covered wherever it starts', () => {
  const random = new Random(7)
  for (let offset = 0; offset < 200; offset++) {
    const entropy = Uint8Array.from({ length: 16 + 4 * (offset % 5) }, () => random.between(0, 255))
    const phrase = entropyToMnemonic(entropy, wordlist).replaceAll(
      ' ',
      [' ', '\n', ', ', '\\n'][offset % 4],
    )
    const text = `${'the '.repeat(50).slice(0, offset)}${['=', ' is ', '\n'][offset % 3]}${phrase}; and so on`
    expect(find(text)).toMatchObject([{ type: 'seed_phrase', value: phrase }])
  }
})

test('the word list is not a seed phrase', () => {
  expect(find(wordlist.join('\n'))).toEqual([])
})

test('a source map is skipped, and what follows it is not', () => {
  const text = '{"version":3,"sources":["a.ts"],"sourcesContent":["bob@corp.io"]}\nalee@corp.io'
  expect(find(text)).toMatchObject([{ value: 'alee@corp.io', start: text.indexOf('alee') }])
})

describe("a developer's day", () => {
  const random = new Random(3)
  const number = (most) => random.between(0, most)
  const moment = () => new Date(1.6e12 + number(2e8) * 1000 + number(999))
  const row = (separator, cell) => Array.from({ length: 3 + number(9) }, cell).join(separator)
  const refuse = () => {
    throw new Error('A library was loaded')
  }

  test.each(
    Object.entries({
      timestamps: () => `it was called at ${+moment()} and at ${Math.floor(moment() / 1000)} again`,
      dates: () => `${moment().toISOString()} ${moment().toUTCString()} ${moment().toString()}`,
      UUIDs: () => fill('the request {uuid} has failed', random),
      hashes: () => fill('see {hex:7} {hex:32} {hex:40} sha256:{hex:64}', random),
      lockfiles: () => fill('"integrity": "sha512-{base64:86}==",', random),
      versions: () =>
        `pkg@${number(30)}.${number(30)}.${number(99)} needs ${number(20)}.${number(9)}.${number(30)}.${number(30)} or later`,
      tables: () => row(' ', () => number(9999)),
      arrays: () => `[${row(', ', () => number(2 ** 31))}],`,
      fractions: () => row(',', () => number(1e9) / 7919),
      drawings: () => `<path d="M${row(' ', () => number(99999) / 100)}z"/>`,
      prose: () =>
        'you can also use this simple method when you need more control over what the client will send',
    }),
  )('is quiet on %s, and loads no library', (_, line) => {
    const text = Array.from({ length: 500 }, line).join('\n')
    expect(findPersonal(text, { phones: refuse, wallets: refuse, regex: refuse })).toEqual([])
  })
})

test('any text gives values in order, apart and as written', () => {
  const piece = fc.constantFrom(
    ...PERSONAL_RULES.flatMap(({ examples }) => examples.yes.map((yes) => example(yes).value)),
    ...' \n.-:@+()\\1a'.split(''),
  )
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join('')
      let previous = 0
      for (const { start, end, value } of find(text)) {
        expect(start).toBeGreaterThanOrEqual(previous)
        expect(text.slice(start, end)).toBe(value)
        previous = end
      }
    }),
    { seed: 1, numRuns: 500 },
  )
})
