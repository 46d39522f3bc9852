import { describe, expect, test } from 'vitest'
import { passesLuhn } from '#shared/detection/checksums'
import { findPersonal } from '#shared/detection/personal/index'
import { hitsIn } from '#electron/platform/sliding-scan'
import { libraries } from '../support/libraries'

const find = (text) =>
  findPersonal(text, libraries).filter(({ confidence }) => confidence !== 'low')
const withCheckDigit = (start) =>
  Array.from({ length: 10 }, (_, digit) => `${start}${digit}`).find(passesLuhn)
const many = (make) => Array.from({ length: 1000 }, (_, n) => make(n))
const CARDS = many((n) => withCheckDigit(453_201_511_000_000 + n * 7919))

const joined =
  (mark, end = '\n') =>
  (rows) =>
    rows.map((row) => row.join(mark)).join(end)
const LAYOUTS = {
  CSV: joined(','),
  'CSV from Windows': joined(',', '\r\n'),
  'CSV inside JSON': (rows) => JSON.stringify({ text: joined(',')(rows) }),
  'CSV under a title': (rows) => `Export of cards\n\n${joined(', ')(rows)}`,
  'CSV with line numbers': (rows) =>
    rows.map((row, n) => `  ${n + 1}\t${row.join(',')}`).join('\n'),
  semicolons: joined(';'),
  TSV: joined('\t'),
  aligned: (rows) => rows.map((row) => row.map((cell) => `${cell}`.padEnd(24)).join('')).join('\n'),
  Markdown: ([head, ...rows]) =>
    [head, ['--', '--', '--'], ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n'),
  psql: ([head, ...rows]) =>
    `${head.join(' | ')}\n---+---+---\n${joined(' | ')(rows)}\n(1000 rows)`,
  INSERT: ([head, ...rows]) => `INSERT INTO t (${head}) VALUES\n(${joined(', ', '),\n(')(rows)});`,
  'one INSERT a row': ([head, ...rows]) =>
    rows.map((row) => `insert into t (${head}) values (${row});`).join('\n'),
  COPY: ([head, ...rows]) => `COPY public.t (${head}) FROM stdin;\n${joined('\t')(rows)}\n\\.`,
}
const tableOf = (name, cells) => [['id', name, 'cvv'], ...cells.map((cell, n) => [n, cell, 123])]

describe.each(Object.entries(LAYOUTS))('%s', (_, layout) => {
  test.each([
    ['card', 'credit_card', CARDS],
    ['customerCcNum', 'credit_card', CARDS],
    ['SSN', 'us_ssn', many((n) => `${536_221_000 + n}`)],
    ['home_phone', 'phone_number', many((n) => `${4_158_671_000 + n}`)],
  ])('has every value under %s', (name, type, cells) => {
    const found = find(layout(tableOf(name, cells)))
    expect(found.map((hit) => `${hit.type} ${hit.value}`)).toEqual(
      cells.map((cell) => `${type} ${cell}`),
    )
  })
})

test.each(['offset', 'card_id', 'discard'])('numbers under %s are not cards', (name) => {
  expect(find(LAYOUTS.CSV(tableOf(name, CARDS))).length).toBeLessThan(5)
})

test('a heading reaches every window of a long file', async () => {
  const lines = LAYOUTS.CSV(tableOf('card', CARDS)).split(/(?<=\n)/)
  const found = []
  for await (const hits of hitsIn(lines, find, { step: 2000, margin: 200 })) found.push(...hits)
  expect(found.map(({ line, value }) => [line, value])).toEqual(
    CARDS.map((card, n) => [n + 2, card]),
  )
})
