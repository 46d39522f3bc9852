import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import { InvalidArgumentError } from 'commander'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { durationOf, moment, namesFrom, wholeNumber } from '#electron/cli/arguments'
import { rotationOf } from '#electron/monitor/ingest/rotation'
import { parsePsLine } from '#electron/platform/processes'
import { streamText } from '#electron/platform/text-stream'
import { findCustom } from '#shared/detection/custom/index'
import { readRule } from '#shared/detection/custom/rule'
import { decodeBase64 } from '#shared/detection/encodings/base64'
import { fromUtf8 } from '#shared/detection/encodings/decoded'
import { percentTexts } from '#shared/detection/encodings/percent'
import { FullsendChain } from '#shared/events/formats/fullsend-chain'
import { parseTimestamp } from '#shared/util/timestamp'
import { parseShell } from '#shared/guard/shell/parse'
import { isTooDeep } from '#shared/util/nesting'
import { libraries } from '../support/libraries'
import { sampleLines } from '../support/logs'
import { isProgramMissing } from '../support/missing-tools'

const textFrom = (units: string[], maxLength = 8, minLength = 0) =>
  fc.string({ unit: fc.constantFrom(...units), minLength, maxLength })
const anyText = fc.string({ unit: 'grapheme' })
const posixTest = test.skipIf(process.platform === 'win32')

posixTest('shell words are split and unquoted as /bin/sh does', () => {
  const special = Array.from(' \t\n;&|<>()#*aé')
  const part = fc.oneof(
    textFrom(Array.from('ab1-=./é\u00a0\u3000\r'), 3, 1),
    fc.constantFrom(...special, ...Array.from('\'"\\$`')).map((char) => `a\\${char}`),
    textFrom([...special, ...Array.from('"\\$`')]).map((text) => `'${text}'`),
    textFrom([...special, "'", '\\"', '\\\\', '\\$', '\\`', '\\a', '\\.', '\\\n']).map(
      (text) => `"${text}"`,
    ),
  )
  const word = fc.array(part, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(''))
  const lines = fc
    .sample(fc.array(word, { maxLength: 4 }), 1000)
    .map((words) => `show ${words.join(' ')} `)
  const input = `show() { printf '%s\\0' show "$@"; printf '\\1'; }\n${lines.join('\n')}\n`
  const shown = spawnSync('/bin/sh', { input, encoding: 'utf8' }).stdout.split('\x01')
  for (const [at, line] of lines.entries())
    expect(
      parseShell(line).map(({ words }) => words),
      line,
    ).toEqual([shown[at].split('\0').slice(0, -1)])
})

posixTest('a custom pattern finds what Python finds', ({ skip }) => {
  skip(isProgramMissing('python3'), 'needs python3')
  const atom = fc.constantFrom(
    ...String.raw`a b K é - \d \w \s \W . [ab] [^a] [a-c\d] \. \x61 (?:a|b1) (?i:k) (?P<n>ab)`.split(
      ' ',
    ),
  )
  const count = fc.constantFrom('', '', '', '?', '*', '+', '+?', '{2}', '{1,2}', '{,2}')
  const pattern = fc
    .tuple(
      fc.constantFrom('', '', '(?i)', '(?s)', '(?a)', '(?m)^', '\\A'),
      fc.array(fc.tuple(atom, count), { minLength: 1, maxLength: 3 }),
      fc.constantFrom('', '', '\\Z'),
    )
    .map((parts) => parts.flat(2).join(''))
  const ruleOf = (python: string) =>
    readRule({ name: 'sample', pattern: python, severity: 'low' }).rule
  const cases = fc
    .sample(fc.tuple(pattern, textFrom(Array.from('aabbkKéÉ1٣-. \n'), 20, 5)), 1000)
    .filter(([python]) => ruleOf(python) && python.split('<n>').length < 3)
  const script =
    'import json,re,sys; print(json.dumps([[m[0] for m in re.finditer(*c)] for c in json.load(sys.stdin.buffer)]))'
  const expected = JSON.parse(
    spawnSync('python3', ['-c', script], { input: JSON.stringify(cases), encoding: 'utf8' }).stdout,
  )
  expect(expected.flat().length).toBeGreaterThan(300)
  for (const [at, [python, text]] of cases.entries())
    expect(
      findCustom(text, [ruleOf(python)!], libraries).map(({ value }) => value),
      JSON.stringify(cases[at]),
    ).toEqual(expected[at])
})

test('any pattern is refused with a cause, or runs', () => {
  const pieces = [...Array.from('()[]{}|*+?^$\\.-,:<>=!#12aiPxu'), '(?', '[^', '\\x', '\\u']
  fc.assert(
    fc.property(textFrom(pieces, 10, 1), (pattern) => {
      const { rule, ...refusal } = readRule({ name: 'sample', pattern, severity: 'low' })
      if (!rule) expect(JSON.stringify(refusal)).not.toMatch(/undefined|Cannot read|^\{\}$/)
      else
        for (const { start, end, value } of findCustom(`a1-${pattern}`, [rule], libraries))
          expect(`a1-${pattern}`.slice(start, end)).toBe(value)
    }),
    { numRuns: 2000 },
  )
})

describe('timestamps', () => {
  const seconds = fc.integer({ min: 2e8, max: 4e9 })

  test('every spelling of a moment gives that moment', () => {
    fc.assert(
      fc.property(seconds, fc.integer({ min: -48, max: 56 }), (second, quarters) => {
        const time = second * 1000
        const local = new Date(time + quarters * 900_000).toISOString().slice(0, 19)
        const zone =
          (quarters < 0 ? '-' : '+') +
          new Date(Math.abs(quarters) * 900_000).toISOString().slice(11, 16)
        const date = new Date(time)
        const spellings = [
          second,
          time,
          `${time}000`,
          local + zone,
          `${local.replace('T', ' ')} ${zone.replace(':', '')}`,
          local.replace(/[-:]/g, '') + zone,
          date.toUTCString(),
          date
            .toLocaleString('en-US', { timeZone: 'UTC', dateStyle: 'medium', timeStyle: 'medium' })
            .replace('\u202f', ' '),
        ]
        expect(spellings.map(parseTimestamp)).toEqual(spellings.map(() => time))
      }),
      { numRuns: 300 },
    )
  })

  test('a damaged one is refused, or is a time that can be shown', () => {
    fc.assert(
      fc.property(
        seconds,
        fc.nat(24),
        fc.nat(3),
        textFrom(Array.from('0199-+:.TZ '), 4),
        (second, at, cut, typo) => {
          const text = new Date(second * 1000).toISOString()
          const time = parseTimestamp(text.slice(0, at) + typo + text.slice(at + cut))
          expect(new Date(time ?? 0).toISOString()).toMatch(/^\d{4}-/)
        },
      ),
      { numRuns: 2000 },
    )
  })
})

test('no changed character and no missing inner line leaves a fullsend chain verified whole', () => {
  const lines = sampleLines('fullsend/chained.jsonl').map((line) =>
    Buffer.from(line.trim()).toString('latin1'),
  )
  function isWhole(given: string[]) {
    const chain = new FullsendChain((bytes) =>
      createHash('sha256').update(bytes, 'latin1').digest('hex'),
    )
    for (const line of given) chain.add(line)
    const { status, unreadable, unchained } = chain.verdict()
    return status === 'verified' && unreadable + unchained === 0
  }
  expect(isWhole(lines)).toBe(true)
  fc.assert(
    fc.property(
      fc.nat(lines.length - 1),
      fc.nat(2000),
      fc.integer({ min: 1, max: 127 }),
      (row, place, flip) => {
        const bytes = Buffer.from(lines[row], 'latin1')
        bytes[place % bytes.length] ^= flip
        expect(isWhole(lines.with(row, bytes.toString('latin1')))).toBe(false)
        expect(isWhole(lines.toSpliced(row % (lines.length - 1), 1))).toBe(false)
      },
    ),
    { numRuns: 500 },
  )
})

describe('decoders', () => {
  test('base64 agrees with Node', () => {
    fc.assert(
      fc.property(
        fc.uint8Array({ maxLength: 200 }),
        fc.constantFrom('base64', 'base64url'),
        (array, encoding) => {
          const bytes = Buffer.from(array)
          expect(decodeBase64(bytes.toString(encoding))).toBe(bytes.toString('latin1'))
        },
      ),
    )
  })

  test('URL escapes are undone, and each character is traced to its source', () => {
    fc.assert(
      fc.property(anyText, fc.nat(), (text, place) => {
        const plain = `${text.replaceAll("'", '')} %`
        const line = `see ${encodeURIComponent(plain)} here`
        const [decoded] = percentTexts(line)
        expect(fromUtf8(decoded.text)).toBe(plain)
        const at = place % decoded.text.length
        expect(unescape(line.slice(...decoded.source(at, at + 1)))).toBe(decoded.text[at])
      }),
    )
  })

  test('text survives any encoding, gzip, and any cut into pieces', () => {
    const encodings = [
      (text: string) => Buffer.from(text),
      (text: string) => Buffer.from(`\ufeff${text}`),
      (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
      (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    ]
    return fc.assert(
      fc.asyncProperty(
        anyText,
        fc.constantFrom(...encodings),
        fc.boolean(),
        fc.integer({ min: 100, max: 999 }),
        async (unit, encode, isZipped, step) => {
          const text = `a${unit}`.repeat(500)
          const bytes = isZipped ? gzipSync(encode(text)) : encode(text)
          const pieces = Array.from({ length: Math.ceil(bytes.length / step) }, (_, at) =>
            bytes.subarray(at * step, (at + 1) * step),
          )
          let read = ''
          for await (const piece of streamText(pieces)) read += piece
          expect(read).toBe(text)
        },
      ),
    )
  })
})

test('nesting is measured as JSON.parse would find it', () => {
  const depthOf = (value) =>
    value && typeof value === 'object' ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0
  const text = textFrom(Array.from('[]{}"\\a'))
  fc.assert(
    fc.property(
      fc.anything({ key: text, values: [text], maxDepth: 6 }),
      fc.nat(6),
      (value, limit) => {
        expect(isTooDeep(JSON.stringify(value), limit)).toBe(depthOf(value) > limit)
      },
    ),
    { numRuns: 500 },
  )
})

test('a line of ps gives back its fields, however it is padded', () => {
  const words = fc.array(textFrom(Array.from('aZ1-/()'), 8, 1), { minLength: 1 })
  fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom('S', 'R+', 'Ss', 'Z+'),
      textFrom([' '], 4, 1),
      words,
      (parentPid, state, gap, words) => {
        const line = ['', parentPid, state, 'Mon Jan', '5 09:30:00 2026', ...words, '\n'].join(gap)
        expect(parsePsLine(7, line)).toEqual(
          state === 'Z+' ? null : { pid: 7, parentPid, started: 'Mon Jan 5 09:30:00 2026', words },
        )
      },
    ),
  )
})

test('a rotated name leads back to its log', () => {
  fc.assert(
    fc.property(
      textFrom(Array.from('ab_ é.'), 8),
      fc.nat(999),
      fc.constantFrom('', '.gz'),
      (stem, number, zipped) => {
        const live = `/logs/x${stem}.jsonl`
        const names = [
          `${live}.${number}`,
          `${live}.old`,
          `${live}-20260131`,
          `/logs/x${stem}-2026-01-31.jsonl`,
        ]
        for (const name of names) expect(rotationOf(name + zipped)?.live).toBe(live)
        expect(rotationOf(live)).toBeNull()
      },
    ),
  )
})

test('a command-line value is read as typed, or refused as wrong usage', () => {
  fc.assert(
    fc.property(fc.nat(), (number) => {
      expect(wholeNumber(0)(String(number))).toBe(number)
      expect(durationOf(`${number}h`)).toBe(durationOf(`${number * 60}m`))
    }),
  )
  const parsers = [
    (text: string) => wholeNumber(1, 99)(text) <= 99,
    (text: string) => moment(text) <= Date.now() || parseTimestamp(text) === moment(text),
    (text: string) => namesFrom(['d', 'w'])(text).every((name) => text.includes(name)),
  ]
  const typed = fc.tuple(
    textFrom([...Array.from('019.-e, '), '9'.repeat(12)], 5),
    fc.constantFrom('', 's', 'd', 'w'),
  )
  fc.assert(
    fc.property(fc.constantFrom(...parsers), typed, (isSound, parts) => {
      try {
        return isSound(parts.join(''))
      } catch (error) {
        return error instanceof InvalidArgumentError
      }
    }),
    { numRuns: 3000 },
  )
})
