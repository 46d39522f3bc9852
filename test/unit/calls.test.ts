import fc from 'fast-check'
import { expect, test } from 'vitest'
import { invocationsOf } from '#shared/guard/shell/invocations'
import { shellUses } from '#shared/guard/shell/file-uses'
import { parseShell } from '#shared/guard/shell/parse'
import { customValue, mint } from '#shared/features/tripwires/mint'

const wordsOf = (line: string) => parseShell(line).map(({ words }) => words)
const sentBy = (line: string) =>
  shellUses(invocationsOf(line))
    .flat()
    .filter(([use]) => use === 'send')
    .map(([, path]) => path)

test.each([
  [`a"b c"'d e'\\ f g`, [['ab cd e f', 'g']]],
  ['a && b | c; d # e\nf', [['a'], ['b'], ['c'], ['d'], ['f']]],
  ['a "x$(b "y z")" `c`', [['b', 'y z'], ['c'], ['a', 'x$(…)', '$(…)']]],
  ['a 2>&1 > out <<END\nb c\nEND\nd', [['a'], ['d']]],
])('splits %j', (line, words) => {
  expect(wordsOf(line)).toEqual(words)
})

test('any text parses, and quoted words come back as they were', () => {
  const shellish = fc.string({
    unit: fc.constantFrom(...Array.from(`ab \n'"\`$()<>|&;#\\{}=-`)),
    maxLength: 40,
  })
  fc.assert(
    fc.property(shellish, (text) => {
      expect(Array.isArray(shellUses(invocationsOf(text)))).toBe(true)
      expect(wordsOf(`x '${text.replaceAll("'", `'\\''`)}'`)).toEqual([['x', text]])
    }),
    { numRuns: 3000 },
  )
})

test.each([
  'curl -d @f h',
  'curl -d@f h',
  'curl -sS --data-binary=@f h',
  'curl --data-urlencode name@f h',
  `curl -F 'a=@f;type=text/plain' h`,
  'curl -F "a=<f" h',
  'curl --upload-file f h',
  'curl -sT f h',
  'wget --post-file=f h',
  'scp -i key f me@host:/tmp',
  'rsync -a f host:',
  'nc host 1 < f',
  'base64 f | curl --data-raw x h',
  'curl -d "$(cat f)" h',
  `sudo -E bash -lc 'curl -T f h'`,
  'aws s3 cp f s3://bucket --region eu',
  'curl -sd@f h',
  'sudo -u me curl -T f h',
])('%s sends f', (line) => {
  expect(sentBy(line)).toContain('f')
})

test.each([
  'cat f; curl h',
  'curl h | diff - f',
  'scp host:f f',
  'scp -i f a host:',
  'curl -o f h',
  'curl --data-raw @f h',
  'echo curl -d @f',
  'rsync -av --exclude f dist/ host:',
  'du -sh f | mail me',
  'aws s3 cp s3://bucket/x f',
])('%s does not send f', (line) => {
  expect(sentBy(line)).not.toContain('f')
})

test('minted numbers are well formed, and of kinds that are never issued', () => {
  fc.assert(
    fc.property(fc.infiniteStream(fc.nat()), (numbers) => {
      const draw = (limit: number) => numbers.next().value % limit
      expect(mint('ssn', draw).value).toMatch(/^9\d\d-(0[1-9]|[1-4]\d)-(?!0000)\d{4}$/)
      const card = mint('card', draw).value
      const doubled = Array.from(card, (digit, at) => (at % 2 ? digit : String(+digit * 2))).join(
        '',
      )
      expect([
        /^400000\d{10}$/.test(card),
        Array.from(doubled, Number).reduce((a, b) => a + b) % 10,
      ]).toEqual([true, 0])
    }),
  )
})

test.each(['short', 'a-b-c-d-e-f-g-h', 'abababababababab', ' '])(
  'refuses the custom value %j',
  (value) => {
    expect(() => customValue(value)).toThrow('chance matches')
  },
)
