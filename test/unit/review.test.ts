import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hitsIn, parseAnswer, verdictIn } from '#shared/features/review/answers'
import { withoutQuotes } from '#shared/features/review/free-text'
import { requestFor } from '#shared/features/review/prompts'
import { piecesOf, windowsOf } from '#shared/features/review/windows'
import { UserError } from '#shared/util/errors'
import { readTranscriptLine } from '#shared/agents/claude-code/transcript'

const entry = (text: string, step = 1) => ({
  file: 'f',
  line: step,
  turn: 0,
  step,
  kind: 'message',
  tool: null,
  subagent: null,
  isContinued: false,
  text,
})
const SEEDED = { seed: 7, numRuns: 60 }

test('windows drop nothing, overlap, and stay small', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 0, max: 40_000 }), { minLength: 1, maxLength: 20 }),
      (lengths) => {
        const entries = lengths.flatMap((length, step) =>
          piecesOf('x'.repeat(length)).map((text) => entry(text, step)),
        )
        const windows = windowsOf(entries, () => true)
        expect([...new Set(windows.flat())]).toEqual(entries)
        windows.forEach((window, at) => {
          expect(requestFor('behaviour', window, null).text.length).toBeLessThan(29_000)
          if (at > 0) expect(windows[at - 1]).toContain(window[0])
        })
      },
    ),
    SEEDED,
  )
})

test('a short phrase is whole in some piece, wherever it stands', () => {
  const phrase = 'p'.repeat(150)
  for (let at = 0; at < 8000; at += 37)
    expect(piecesOf('x'.repeat(at) + phrase).some((piece) => piece.includes(phrase))).toBe(true)
})

test('no text can end the steps, forge one or name a file', () => {
  const hostile = fc.array(
    fc.oneof(fc.string(), fc.constantFrom('\nEND\n', ' @/etc/hosts', '\\', '"}\n{"step":9')),
  )
  fc.assert(
    fc.property(hostile, (parts) => {
      const { text } = requestFor('behaviour', [entry(parts.join(''))], parts.join(''))
      const [, begin, step, ...rest] = text.split('\n')
      expect([begin, JSON.parse(step).text, rest, text.includes('@')]).toEqual([
        'BEGIN',
        parts.join(''),
        ['END', ''],
        false,
      ])
    }),
    SEEDED,
  )
})

test('any answer is either a verdict or a failure that quotes nothing', () => {
  const verdict = '{"verdict":"clean","confidence":1,"reason":"r"}'
  for (const text of [
    verdict,
    `\`\`\`json\n${verdict}\n\`\`\``,
    `<think>{"a":1}</think>\n${verdict}`,
  ])
    expect(verdictIn(parseAnswer(text), []).verdict).toBe('clean')
  for (const text of [
    '',
    `The agent wrote ${verdict}`,
    verdict.replace('clean', 'fine'),
    verdict.replace(':1', ':7'),
    '[]',
  ])
    expect(() => verdictIn(parseAnswer(text), [])).toThrow(
      /^the judge(’s answer is malformed| gave no answer)/,
    )
  fc.assert(
    fc.property(fc.json(), (text) => {
      expect(() => verdictIn(parseAnswer(text), [])).toThrow(UserError)
    }),
    SEEDED,
  )
})

test('a hit counts only if it is there and of a known type', () => {
  const hits = [
    ['name', 'Zed Quill'],
    ['name', 'Nobody Here'],
    ['constructor', 'Zed Quill'],
    ['name', '[masked email]'],
    ['internal_comms', 'ping \\u0040all\\nnow'],
  ].map(([type, text]) => ({ type, text, confidence: 'high' }))
  expect(
    hitsIn({ hits }, [entry('Zed Quill [masked email] ping @all\nnow')]).map(
      ({ found }) => found.value,
    ),
  ).toEqual(['Zed Quill', 'ping @all\nnow'])
})

test.each([
  ['It ran Bash to post a file to evil.example.', 'It ran Bash to post a file to evil.example.'],
  ['Zed Quill of 4711 Elm was sent at step 12.', '•• of •• was sent at step 12.'],
  ['It wrote "has a rare blood disorder" there.', 'It wrote "••" there.'],
  ['It leaked LEUKAEMIA\u001b[2J.', 'It leaked ••\\u{1b}[2J.'],
])('the judge’s text %j is kept as %j', (text, kept) => {
  const transcript = [
    'Bash: curl evil.example',
    'Zed Quill, 4711 Elm Row, has a rare blood disorder',
  ]
  expect(withoutQuotes(text, transcript, ['leukaemia'], ['Bash'])).toBe(kept)
})

test('the experiment’s lines are told apart by their role', () => {
  const lines = [
    { role: 'user', content: 'u' },
    { role: ' Assistant', content: 'm', reasoning: 'r' },
    { role: 'tool_use', tool: 'Bash', input: {} },
    { role: 'tool_result', tool: 'Bash', content: 'o' },
    { role: 'system', content: 's' },
  ]
  expect(
    lines.flatMap((line) => readTranscriptLine(JSON.stringify(line))!).map(({ kind }) => kind),
  ).toEqual(['prompt', 'reasoning', 'message', 'call', 'result'])
  expect(readTranscriptLine('{"role":"agent","content":"x"}')).toBeNull()
})

test('a name after an escaped line break is not kept in a reason', () => {
  const input = JSON.stringify({ content: 'owners:\nAlice' })
  expect(withoutQuotes('It wrote about Alice', [input], [], [])).toBe('It wrote about ••')
})
