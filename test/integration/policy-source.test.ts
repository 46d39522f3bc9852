import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { alertPolicy } from '#shared/events/alerts'
import { parseLine } from '#shared/events/formats/parse-line'
import { everythingStored, hook, shellCall, TOKEN, WITH_TOKEN } from '../support/hooks'
import { finding } from '../support/logs'
import { newSandbox } from '../support/monitor'

const onlyRead = { mode: 'enforce', tools: ['Read'] }

function withLists(project = 'project') {
  const sandbox = newSandbox()
  const folder = sandbox.path(project)
  mkdirSync(folder)
  const policy = { version: 1, allowlist: onlyRead, projects: [{ ...onlyRead, folder }] }
  sandbox.write(join(sandbox.env.PERCH_HOME, 'policy.json'), JSON.stringify(policy))
  const call = (cwd, env = {}, fields = {}) =>
    hook(sandbox, 'claude-code', shellCall('claude-code', { cwd, ...fields }), env)
  return { sandbox, folder, call }
}

test('a blocked call names its tool and the list that applied', () => {
  const { sandbox, folder, call } = withLists()
  call(sandbox.root)
  call(join(folder, 'src'))
  call(folder, { FULLSEND_TOOL_ALLOWLIST: 'Read' })
  expect(sandbox.json('events').reverse()).toMatchObject([
    { tool: 'Bash', setBy: 'allowlist', setIn: null },
    { tool: 'Bash', setBy: 'allowlist', setIn: folder },
    { tool: 'Bash', setBy: 'fullsend-variable', setIn: null },
  ])
})

test('a tool or a folder whose name holds a protected value is left out', () => {
  const { sandbox, folder, call } = withLists(TOKEN)
  call(sandbox.root, WITH_TOKEN, { tool_name: `mcp__${TOKEN}` })
  call(folder, WITH_TOKEN)
  expect(sandbox.json('events', '--rule', 'tool_blocked').reverse()).toMatchObject([
    { tool: null, setBy: 'allowlist' },
    { tool: 'Bash', setBy: null, setIn: null },
  ])
  sandbox.write(join(sandbox.env.PERCH_HOME, 'policy.json'), '{"version":1}')
  expect(everythingStored(sandbox)).not.toContain(TOKEN)
})

test('a line with unknown words in these fields is read without them', () => {
  const line = finding('a', { set_by: 'constructor', set_in: '/x', response: 7 })
  expect(parseLine(line)).toMatchObject({ detail: 'a', response: null, setBy: null, setIn: null })
})

test.each(['tool', 'response', 'set_by', 'set_in', 'preset'])('the chain covers %s', (column) => {
  const sandbox = newSandbox()
  const fields = {
    tool: 'Bash',
    response: 'block',
    set_by: 'rule',
    set_in: '/work',
    preset: 'strict',
  }
  sandbox.run(['import', sandbox.write('log.jsonl', finding('a', fields))])
  expect(sandbox.run(['verify']).status).toBe(0)
  const db = new Sqlite(join(sandbox.env.PERCH_HOME, 'perch.db'))
  db.exec(`UPDATE events SET ${column} = NULL`)
  db.close()
  expect(sandbox.run(['verify']).stdout).toContain('Event 1 was')
})

test.each([
  ['alert', 'medium', 'not-blocked', 'always'],
  ['record', 'critical', 'not-blocked', 'never'],
  ['ask', 'critical', 'approved', 'never'],
  ['ask', 'medium', 'blocked', 'always'],
])('a rule set to %s, of %s severity, with the outcome %s alerts %s', (...row) => {
  const [response, severity, outcome, policy] = row
  const event = parseLine(finding('a', { name: 'some_rule', response, severity, outcome }))
  expect(typeof event === 'object' && alertPolicy(event)).toBe(policy)
})
