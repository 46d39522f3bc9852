import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { findCustom } from '#shared/detection/custom/index'
import { readRule } from '#shared/detection/custom/rule'
import type { Libraries } from '#shared/detection/libraries'
import * as regex from '#shared/detection/libraries/regex'

const libraries = { regex: () => regex } as Libraries
const read = (pattern: string, fields = {}) =>
  readRule({ name: 'work_order', pattern, severity: 'medium', ...fields })
const find = (pattern: string, text: string, fields = {}) =>
  findCustom(text, [read(pattern, fields).rule!], libraries)
const raw = String.raw

test.each([
  [raw`(?P<kind>WO)-\d{2}`, 'WO-12 wo-34 WO-٣٤', ['WO-12', 'WO-٣٤']],
  [raw`(?i)wo(?-i:x)`, 'WOx WOX', ['WOx']],
  [raw`(?x) a \  b # note`, 'ab a b', ['a b']],
  [raw`\Aa.|b.\Z`, 'a1 a2 b3 b4', ['a1', 'b4']],
  [raw`x\d$`, 'x1\nx2\n', ['x2']],
  [raw`(?m)^x\d$`, 'x1\nx2\n', ['x1', 'x2']],
  [raw`(?s)a.b(?#note)`, 'a\nb', ['a\nb']],
  [raw`ab{,2}c{}`, 'abbc{} abbbc{}', ['abbc{}']],
  [raw`[^\W\d]+`, 'naïve 12 é', ['naïve', 'é']],
  [raw`(?a)\w+`, 'naïve', ['na', 've']],
  [raw`[]a-]\u00e9\101\U0001F600`, ']éA😀', [']éA😀']],
  [raw`(a+)+b`, `${'a'.repeat(5000)} ab`, ['ab']],
])('Python’s %s', (pattern, text, values) => {
  expect(find(pattern, text).map(({ value }) => value)).toEqual(values)
})

test.each([
  ['a(?=b)', {}, 'Look-around'],
  ['(?<!a)b', {}, 'Look-around'],
  [raw`(a)\1`, {}, 'Back-references'],
  ['(?P<q>a)(?P=q)', {}, 'Back-references'],
  ['\bWO', {}, 'backspace'],
  ['a++', {}, 'Possessive'],
  ['a*|b', {}, 'empty text'],
  [raw`\b`, {}, 'empty text'],
  ['a'.repeat(201), {}, '201 characters'],
  ['(a{40}){40}', {}, 'at most 1000'],
  ['(a', {}, 'never closed'],
  ['[a', {}, 'never closed'],
  ['a)', {}, 'closes nothing'],
  ['*a', {}, 'nothing to repeat'],
  ['[z-a]', {}, 'range'],
  ['a(?i)b', {}, 'very start'],
  ['a', { name: 'Work Order' }, 'lower-case'],
  ['a', { name: 'email' }, 'built-in'],
  ['a', { severity: 'dire' }, 'severity'],
  ['a', { flags: ['DOTALL'] }, 'flags'],
  ['a', { validator: 'crc' }, 'validator'],
  ['a', { context_words: 'x' }, 'list'],
])('%s with %j is refused', (pattern, fields, cause) => {
  expect(read(pattern, fields).problem).toContain(cause)
})

test.each([
  ['INVOICES for WO-1', 'high'],
  ['invoice is far from WO-1', 'medium'],
  ['WO-1 (template)', 'low'],
  ['invoice WO-1 template', 'medium'],
])('nearby words make "%s" %s', (text, confidence) => {
  const words = { context_words: ['Invoice'], negative_words: ['template'], context_window: 2 }
  expect(find(raw`WO-\d`, text, words)).toMatchObject([{ confidence }])
})

test.each([
  ['luhn', '7992-7398-713', '7992-7398-714'],
  ['aba', '011000015', '011000016'],
  ['mod97', 'GB82WEST12345698765432', 'GB83WEST12345698765432'],
])('%s drops a failing match', (validator, value, wrong) => {
  expect(find(raw`\S+`, `${wrong} ${value}`, { validator })).toMatchObject([{ value }])
})

describe('the prefilter', () => {
  test('spares a text without a candidate the engine', () => {
    const rules = [raw`\bWO-\d{7}`, raw`\d{9}`, raw`(?i)(acme|corp)_\w+`].map((p) => read(p).rule!)
    expect(findCustom('WO-12 and corn_1, 2026', rules, {} as Libraries)).toEqual([])
  })

  test('never changes what is found', () => {
    const atoms = raw`a b k s 1 - é 😀 \n . \d \w \s \S \W \D [ab] [^a] [^\S] [^\W] [\s1] \b \B ^ $ \Z`
    const counts = ['', '', '', '', '?', '*', '+', '+?', '{2}', '{1,3}', '{0}', '{2,}', '{26}']
    const { pattern } = fc.letrec<{ pattern: string; part: string }>((tie) => ({
      part: fc.oneof(
        { maxDepth: 2 },
        { weight: 4, arbitrary: fc.constantFrom(...atoms.split(' ')) },
        fc
          .tuple(fc.constantFrom('', '?i:', '?m:', '?s:', '?a:'), tie('pattern'))
          .map(([flags, inside]) => `(${flags}${inside})`),
        fc.tuple(tie('pattern'), tie('pattern')).map(([a, b]) => `(${a}|${b})`),
      ),
      pattern: fc
        .array(fc.tuple(tie('part'), fc.constantFrom(...counts)), { minLength: 1, maxLength: 3 })
        .map((parts) => parts.flat().join('')),
    }))
    const bits = [
      ...Array.from('aabbkK\u212aſs1٣-éÉ😀\n\n \u00a0'),
      'a'.repeat(30),
      '~'.repeat(70),
      '\n~'.repeat(40),
    ]
    const texts = fc.array(fc.constantFrom(...bits), { maxLength: 40, size: 'max' })
    let matches = 0
    fc.assert(
      fc.property(pattern, texts, (python, parts) => {
        const { rule } = read(python)
        if (!rule) return
        const unfiltered = { ...rule, lead: '', pattern: () => ({ ...rule.pattern(), clue: null }) }
        const expected = findCustom(parts.join(''), [unfiltered], libraries)
        matches += expected.length
        expect(findCustom(parts.join(''), [rule], libraries)).toEqual(expected)
      }),
      { seed: 36, numRuns: 1500 },
    )
    expect(matches).toBeGreaterThan(2000)
  })
})
