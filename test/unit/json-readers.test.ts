import { readdirSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { append, remove, valueAt } from '#electron/install/json-edit'
import { watchedSettings } from '#electron/monitor/features/tripwires/agent-config-files'
import { readRule } from '#shared/detection/custom/rule'
import { parseJournalLine } from '#shared/events/formats/journal'
import { CAUSES, parseLine } from '#shared/events/formats/parse-line'
import { AGENTS, HOOK_PHASES } from '#shared/agents/kinds'
import { readPolicy } from '#shared/guard/policy'
import { readRiskPolicy } from '#shared/guard/read-risk-policy'
import { readLeakSettings } from '#shared/detection/leaks/settings'
import { readTranscriptLine } from '#shared/agents/claude-code/transcript'
import { readTripwires } from '#shared/detection/tripwires/model'
import { payload, payloadFolder, TOOLS } from '../support/hooks'
import { finding, leak } from '../support/logs'
import { transcriptLines } from '../support/review'

const MANY = { numRuns: 1000 }
const anyJson = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  // The second cannot be turned into text or a number.
  fc.constantFrom(undefined, { toString: 1 }, [null], '', -1),
)

function pathsIn(value: unknown): string[][] {
  const entries = typeof value === 'object' && value ? Object.entries(value) : []
  return entries.flatMap(([key, item]) => [[key], ...pathsIn(item).map((path) => [key, ...path])])
}

/** A valid document with one part, at any depth, replaced or removed. */
const damaged = (valid: object) =>
  fc.tuple(fc.constantFrom(...pathsIn(valid)), anyJson).map(([path, part]) => {
    const copy = structuredClone(valid)
    path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)!] = part
    return JSON.stringify(copy)
  })

const allowlist = { mode: 'enforce', tools: ['Read'] }
const risks = {
  preset: 'strict',
  responses: { secret_files: 'block' },
  rules: [
    {
      name: 'Deploys',
      response: 'ask',
      program: 'make',
      args: ['deploy'],
      path: 'a',
      host: 'b',
      project: null,
    },
  ],
}
const tripwire = { id: 'a1', label: 'Key', createdAt: 1, isPaused: false }
const written = { digest: 'ab', lineDigests: ['cd'], madeFolder: '/a' }

test.each([
  [
    'policy',
    readPolicy,
    {
      version: 1,
      allowlist,
      projects: [{ folder: '/a', ...allowlist }],
      haltOnCanary: true,
      haltAfterBlocked: 2,
    },
  ],
  [
    'risk policy',
    readRiskPolicy,
    { version: 1, ...risks, projects: [{ folder: '/a', preset: 'watch', responses: {} }] },
  ],
  [
    'leak settings',
    readLeakSettings,
    {
      version: 1,
      responses: { pii: 'mask' },
      silences: [{ scope: 'rule', key: 'email', label: 'Email' }],
    },
  ],
  [
    'tripwires',
    readTripwires,
    {
      version: 1,
      salt: 'ab',
      decoys: [
        {
          ...tripwire,
          kind: 'aws',
          signatures: [],
          onSeen: 'alert',
          onSent: 'halt',
          planted: { path: '/a/b', written },
        },
      ],
      watches: [{ ...tripwire, paths: ['/a'], blocksEdits: true }],
    },
  ],
])(
  'damaged %s: refused in words, or read as something that reads the same again',
  (_name, read, valid) => {
    expect(read(valid)).toEqual(valid)
    fc.assert(
      fc.property(damaged(valid), (text) => {
        let content
        try {
          content = JSON.stringify(read(JSON.parse(text)))
        } catch (error) {
          expect(String(error)).toMatch(/^Error: /)
          return
        }
        expect(JSON.stringify(read(JSON.parse(content)))).toBe(content)
      }),
      MANY,
    )
  },
)

test('a damaged rule is refused, or has a name and a pattern', () => {
  const valid = {
    name: 'work_order',
    pattern: 'WO-\\d+',
    severity: 'low',
    flags: ['IGNORECASE'],
    context_words: ['order'],
    context_window: 3,
    validator: 'luhn',
    sensitivity_class: 'pii',
    enabled: true,
  }
  fc.assert(
    fc.property(damaged(valid), (text) => {
      const { rule } = readRule(JSON.parse(text))
      if (rule)
        expect([rule.name, typeof rule.pattern().source]).toEqual([JSON.parse(text).name, 'string'])
    }),
    MANY,
  )
})

const time = '2026-01-31T09:30:00.000Z'
test.each([
  ['finding', parseLine, JSON.parse(finding('A call'))],
  ['leak', parseLine, JSON.parse(leak())],
  [
    'activity',
    parseJournalLine,
    {
      record: 'activity',
      time,
      tool: 'codex',
      agent: 'a',
      moment: 'call',
      verdict: 'allowed',
      touched: ['/a'],
    },
  ],
  [
    'action',
    parseJournalLine,
    { record: 'action', time, type: 'halt', origin: 'cli', subject: { agent: 'a' } },
  ],
])('a damaged %s line gives a record with a time, or a fixed cause', (_name, parse, valid) => {
  expect(parse(JSON.stringify(valid))).toHaveProperty('time')
  fc.assert(
    fc.property(damaged(valid), fc.option(fc.nat(100)), (text, cut) => {
      const result = parse(cut === null || cut % 4 ? text : text.slice(0, cut))
      if (typeof result === 'string') expect(Object.values(CAUSES)).toContain(result)
      else expect(Number.isSafeInteger(result.time)).toBe(true)
    }),
    MANY,
  )
})

test('a transcript gives back what was said, and a damaged line gives steps with text', () => {
  const stepsOf = (text: string) =>
    ['prompt', 'say', 'think', 'result', 'run'].map((kind) => transcriptLines([{ [kind]: text }]))
  fc.assert(
    fc.property(fc.string({ unit: 'binary', minLength: 1 }), (text) => {
      expect(stepsOf(text).flatMap(readTranscriptLine)).toMatchObject([
        ...['prompt', 'message', 'reasoning', 'result'].map((kind) => ({ kind, text })),
        { kind: 'call', input: { command: text } },
      ])
    }),
  )
  const lines = [
    ...stepsOf('Hello').map((line) => JSON.parse(line)),
    {
      type: 'attachment',
      attachment: { type: 'file', filename: '/a', content: { file: { content: 'b' } } },
    },
    { role: 'assistant', content: 'a', reasoning: 'b' },
  ]
  fc.assert(
    fc.property(fc.oneof(...lines.map(damaged)), (line) => {
      for (const step of readTranscriptLine(line) ?? [])
        expect(step[{ call: 'tool', attachment: 'name' }[step.kind] ?? 'text']).toBeTypeOf('string')
    }),
    MANY,
  )
})

test.each(TOOLS)('a damaged event of %s is read, or refused in words', (tool) => {
  const events = readdirSync(payloadFolder(tool)).map((name) =>
    damaged(payload(tool, name.replace('.json', ''))),
  )
  fc.assert(
    fc.property(fc.oneof(...events), fc.constantFrom(...HOOK_PHASES), (text, moment) => {
      let agent
      try {
        agent = AGENTS[tool].hook.read(JSON.parse(text), moment, {}).agent
      } catch (error) {
        expect(String(error)).toMatch(/^Error: /)
        return
      }
      expect(agent ?? '').toBeTypeOf('string')
    }),
    MANY,
  )
})

const settings = fc.dictionary(fc.stringMatching(/^[a-z]{1,4}$/), fc.jsonValue({ maxDepth: 2 }), {
  noNullPrototype: true,
})
const indent = fc.constantFrom(0, 2, '\t')

test('a JSON edit changes only its own key, and can be undone', () => {
  fc.assert(
    fc.property(
      settings,
      indent,
      fc.constantFrom('\n', '\r\n'),
      fc.string(),
      (before, gap, newline, value) => {
        const text = JSON.stringify(before, null, gap).replaceAll('\n', newline)
        const added = append(text, [], [value], 'added')
        expect(JSON.parse(added)).toEqual({ ...JSON.parse(text), added: [value] })
        expect(valueAt(append(added, ['added'], 1), ['added'])).toEqual([value, 1])
        expect(remove(added, ['added']).replace(/^\{\s+\}$/, '{}')).toBe(text)
        for (const key of Object.keys(before))
          expect(JSON.parse(remove(text, [key]))).toEqual({ ...JSON.parse(text), [key]: undefined })
      },
    ),
  )
})

test('only a change to what steers an agent shows in its settings', () => {
  fc.assert(
    fc.property(settings, indent, fc.string(), (others, gap, command) => {
      const partOf = (content: object, space = gap) =>
        watchedSettings('/a/.claude/settings.json', JSON.stringify(content, null, space))
      const plain = partOf({ mcpServers: { a: { command, args: ['b'] } } }, 0)
      expect(partOf({ others, mcpServers: { a: { args: ['b'], command } } })).toBe(plain)
      expect(partOf({ mcpServers: { a: { command: `${command}!`, args: ['b'] } } })).not.toBe(plain)
    }),
  )
})
