import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { parseLine } from '#shared/events/formats/parse-line'
import { detectionFinding } from '#shared/features/export/ocsf'
import { withDatabase } from '../support/damage'
import { guardLog, hook, payload, shellCall, TOKEN, WITH_TOKEN } from '../support/hooks'
import { githubToken, read, readResult } from '../support/leaks'
import { finding, leak } from '../support/logs'
import { newSandbox } from '../support/monitor'
import { RELEASES } from '../support/released-data'
import { jsonLines } from '../support/sandbox'

const machine = { host: 'laptop-7', installation: '00aa11bb22cc', version: '0.1.0' }
const sending = (tool) =>
  shellCall(tool, { session_id: tool, tool_input: { command: `echo ${TOKEN}` } })
const typed = ({ outcome, agentKind }) => `${outcome} ${agentKind}`

test.each([
  [finding('', { action: 'block' }), 'blocked', 2, 'Blocked'],
  [finding('', { scanner: 'canary_posttool', action: 'block' }), 'objected', 2, 'Blocked'],
  [finding('', { scanner: 'perch_result', action: 'block' }), 'withheld', 4, 'Withheld'],
  [finding('', { scanner: 'perch_result', action: 'warn' }), 'not-withheld', 3, 'Detected'],
  [finding('', { action: 'warn' }), 'not-blocked', 3, 'Detected'],
  [finding('', { action: 'redact' }), 'redacted', 4, 'Redacted'],
  [finding('', { action: 'critical_sanitize' }), 'cleaned', 4, 'Cleaned'],
  [finding('', { action: 'suppress' }), 'shortened', 4, 'Shortened'],
  [finding('', { action: 'odd', outcome: 'constructor' }), 'unknown', 0, 'Unknown'],
  [
    finding('', { scanner: 'perch_result', action: 'warn', outcome: 'not-blocked' }),
    'not-blocked',
    3,
    'Detected',
  ],
  [leak(), 'not-blocked', 3, 'Detected'],
  [leak({ exposure: 'reached' }), 'reached', 3, 'Reached model'],
  [leak({ exposure: 'reached', action: 'block' }), 'blocked', 2, 'Blocked'],
  [leak({ exposure: 'withheld', action: 'redact' }), 'withheld', 4, 'Withheld'],
  [leak({ exposure: 'unknown' }), 'may-have-reached', 3, 'Detected'],
])('line %# has its outcome, and its action in OCSF', (line, outcome, action_id, disposition) => {
  const event = { ...parseLine(line), time: '2026-01-31T09:30:00Z' }
  expect(detectionFinding(event, machine)).toMatchObject({
    action_id,
    disposition,
    unmapped: { outcome },
  })
})

test('the guard states what came of each finding and leak, and for which agent', () => {
  const sandbox = newSandbox()
  const claude = (event) => hook(sandbox, 'claude-code', event, WITH_TOKEN)
  hook(sandbox, 'codex', sending('codex'), WITH_TOKEN)
  claude(readResult(TOKEN))
  claude(
    payload('claude-code', 'PostToolUse-Read', {
      hook_event_name: 'PostToolUseFailure',
      error: TOKEN,
    }),
  )
  sandbox.run(['hook', 'claude-code', 'PostToolUse'], { input: '{' })
  read(sandbox, githubToken())

  const leaks = jsonLines(readFileSync(join(sandbox.env.PERCH_HOME, 'logs/leaks.jsonl'), 'utf8'))
  const stated = [...guardLog(sandbox, 'findings'), ...leaks].map(
    ({ outcome, agent_tool }) => `${outcome} ${agent_tool}`,
  )
  expect(stated).toEqual([
    'blocked codex',
    'withheld claude-code',
    'not-withheld claude-code',
    'objected claude-code',
    'reached claude-code',
  ])
  expect(sandbox.json('events').map(typed).sort()).toEqual(stated.sort())
})

test('an imported line names its agent’s kind, and the chain covers both fields', () => {
  const lines = [finding('a', { trace_id: 'one', agent_tool: 'gemini' }), finding('b'), leak()]
  for (const change of [
    `outcome = 'withheld'`,
    'agent_kind = NULL',
    'outcome = NULL, agent_kind = NULL',
  ]) {
    const sandbox = newSandbox()
    sandbox.run(['import', sandbox.write('log.jsonl', lines.join(''))])
    withDatabase(sandbox, (db) => {
      expect(db.prepare('SELECT kind, tool FROM agents ORDER BY tool').raw().all()).toEqual([
        ['claude-code', 'Claude Code'],
        ['gemini', 'Gemini CLI'],
        [null, 'fullsend'],
      ])
      db.exec(`UPDATE events SET ${change} WHERE id = 1`)
    })
    expect(sandbox.run(['verify'])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Event 1 was'),
    })
  }
})

test('rows of the released database get both fields as they are read, and stay as they were', () => {
  const sandbox = newSandbox()
  const release = join(RELEASES, '0.1.0')
  cpSync(join(release, 'data'), sandbox.env.PERCH_HOME, { recursive: true })
  sandbox.write(
    join(sandbox.env.PERCH_HOME, 'perch.db'),
    gunzipSync(readFileSync(join(release, 'perch.db.gz'))),
  )

  const events = jsonLines(sandbox.run(['export']).stdout)
  expect(typed(events.find(({ scanner }) => scanner === 'perch_input'))).toBe('blocked claude-code')
  expect(typed(events.find(({ exposure }) => exposure === 'reached'))).toBe('reached claude-code')
  expect(typed(events.find(({ scanner }) => scanner === 'tool_allowlist_pretool'))).toBe(
    'blocked null',
  )
  expect(events.filter(({ outcome }) => !outcome)).toEqual([])
  const stored = 'SELECT DISTINCT outcome, agent_kind FROM events'
  expect(withDatabase(sandbox, (db) => db.prepare(stored).raw().all())).toEqual([[null, null]])
  expect(sandbox.json('verify')).toMatchObject([{ status: 'verified' }])
})
