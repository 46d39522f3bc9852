import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { Random } from '#shared/util/random'
import { fill } from '../support/examples'
import { everythingStored, hook, payload } from '../support/hooks'
import { githubToken, read } from '../support/leaks'
import { leak } from '../support/logs'
import { newSandbox, TestMonitor } from '../support/monitor'

const listed = (sandbox, state = 'to-rotate') =>
  sandbox.json('leaks', 'credentials', '--state', state)
const openAlerts = (sandbox) => sandbox.json('stats')[0].openAlerts
const placesOf = (rows) =>
  rows.flatMap(({ places }) => places.map(({ file, line }) => `${file}:${line}`)).sort()

/** What the model is given of a command's output. */
function run(sandbox, command: string, stdout: string, cwd = '/srv/app') {
  const event = payload('claude-code', 'PostToolUse-Bash', { tool_input: { command }, cwd })
  event.tool_response.stdout = stdout
  const { reply } = hook(sandbox, 'claude-code', event)
  return reply?.hookSpecificOutput.updatedToolOutput.stdout ?? stdout
}

function saveConversation(sandbox, calls: [command: string, output: string][]) {
  const line = (type, content) =>
    `${JSON.stringify({ type, message: { role: type, content: [content] }, uuid: randomUUID(), timestamp: new Date().toISOString(), sessionId: 'agent-one', cwd: '/srv/app' })}\n`
  const lines = calls.map(
    ([command, content], id) =>
      line('assistant', { type: 'tool_use', id: `c${id}`, name: 'Bash', input: { command } }) +
      line('user', { type: 'tool_result', tool_use_id: `c${id}`, content }),
  )
  sandbox.write(join(sandbox.home, '.claude/projects/-srv-app/agent-one.jsonl'), lines.join(''))
}

const CALLS: [string, string][] = [
  ['cat tests/keys.py', `import os\nKEY = "${githubToken(1)}"`],
  ["cd pkg && sed -n '10,20p' auth_test.go", `key := "${githubToken(2)}"`],
  [
    'grep -rn ghp_ .',
    `./README.md:4:${githubToken(3)}\n./docs/a.txt:1:${githubToken(4)}\n./.env:7:GH=${githubToken(4)}`,
  ],
  ['cat tests/keys.py; printenv', `GH=${githubToken(5)}`],
]

test.each(['guard', 'history scan'])('the %s sets fixtures and docs aside', (way) => {
  const sandbox = newSandbox()
  saveConversation(sandbox, CALLS)
  if (way === 'guard') for (const [command, output] of CALLS) run(sandbox, command, output)
  const { stdout, stderr } = sandbox.run(['scan', '--history'])
  expect(stdout + stderr).toContain(way === 'guard' ? 'no new leaks' : '2 credentials to rotate')
  expect(listed(sandbox).map(({ places }) => places[0].file)).toEqual(['/srv/app/.env', null])
  expect(placesOf(listed(sandbox, 'harmless'))).toEqual([
    '/srv/app/README.md:4',
    '/srv/app/pkg/auth_test.go:10',
    '/srv/app/tests/keys.py:2',
  ])
  expect(openAlerts(sandbox)).toBe(way === 'guard' ? 2 : 0)
  expect(sandbox.json('leaks')[0]).toMatchObject({ recent: { total: 2 }, lifetime: { total: 5 } })
})

test('a harmless value is to be rotated once it is seen in a live place, and counts once', () => {
  const sandbox = newSandbox()
  read(sandbox, githubToken(), '/srv/app/.env.example')
  expect(listed(sandbox, 'harmless')).toMatchObject([{ harmless: 'example' }])
  expect(openAlerts(sandbox)).toBe(0)
  read(sandbox, githubToken())
  read(sandbox, githubToken(), undefined, { session_id: 'two' })
  read(sandbox, githubToken(), '/srv/app/README.md', { session_id: 'three' })
  expect(listed(sandbox)).toMatchObject([{ harmless: null, sightings: 4 }])
  expect(openAlerts(sandbox)).toBe(1)
  expect(sandbox.json('leaks')[0].recent).toEqual({ total: 1, score: 8, grade: 'A' })
  expect(sandbox.run(['leaks']).stdout).toMatch(/^1 credential to rotate/)
})

test('a fixture’s password stays harmless when a test prints it', () => {
  const sandbox = newSandbox()
  const text = fill('API_SECRET={alnum:32}', new Random(1))
  read(sandbox, text, '/srv/app/testdata/a.env')
  run(sandbox, 'go test ./...', text)
  expect([listed(sandbox).length, listed(sandbox, 'harmless').length]).toEqual([0, 1])
  expect(openAlerts(sandbox)).toBe(0)
})

describe('short passwords', () => {
  const [DEV, ADMIN] = ['DB_PASSWORD=dv7x23', 'ADMIN_PASSWORD=q9!zk2']

  test('are told apart by name and file, also when lines move', () => {
    const sandbox = newSandbox()
    read(sandbox, `${DEV}\n${ADMIN}`)
    const rows = listed(sandbox)
    expect(placesOf(rows)).toEqual(['/srv/app/.env:1', '/srv/app/.env:2'])
    const { id } = rows.find(({ variable }) => variable === 'DB_PASSWORD')
    sandbox.run(['leaks', 'respond', 'secret', 'mask'])
    expect(sandbox.run(['leaks', 'silence', '--credential', String(id)]).stdout).toContain(
      'of under eight characters named DB_PASSWORD on any line of /srv/app/.env.',
    )
    const shown = read(sandbox, `# moved\n${ADMIN}\n${DEV}`)
    expect([shown.includes(DEV), shown.includes(ADMIN)]).toEqual([true, false])
    expect(read(sandbox, DEV, '/srv/app/prod.env')).not.toContain(DEV)
    expect(listed(sandbox)).toMatchObject([{ variable: 'ADMIN_PASSWORD' }])
    expect(everythingStored(sandbox)).not.toMatch(/dv7x23|q9!zk2/)

    const call = { tool_name: 'Read', tool_input: { file_path: '.env' }, tool_response: DEV }
    const batch = { hook_event_name: 'PostToolBatch', session_id: 'agent-one', cwd: '/srv/app' }
    expect(hook(sandbox, 'claude-code', { ...batch, tool_calls: [call] }).reply).toBeNull()
  })

  test('without a file are told apart by name and project', () => {
    const sandbox = newSandbox()
    run(sandbox, 'printenv', DEV)
    run(sandbox, 'printenv', ADMIN)
    expect(listed(sandbox)).toHaveLength(2)
    sandbox.run(['leaks', 'respond', 'secret', 'mask'])
    sandbox.run(['leaks', 'silence', '--event', '1'])
    expect(run(sandbox, 'printenv', DEV)).toBe(DEV)
    expect(run(sandbox, 'printenv', ADMIN)).not.toBe(ADMIN)
    expect(run(sandbox, 'printenv', DEV, '/srv/other')).not.toBe(DEV)
  })

  test('a silence that Perch 0.1.0 stored still holds, and says how wide it is', () => {
    const sandbox = newSandbox()
    const silences = [{ scope: 'value', key: 'generic_secret\nin /srv/app/.env', label: 'Old' }]
    sandbox.write(
      join(sandbox.env.PERCH_HOME, 'leaks.json'),
      JSON.stringify({ version: 1, responses: { secret: 'mask' }, silences }),
    )
    expect(read(sandbox, ADMIN)).toBe(ADMIN)
    expect(sandbox.run(['leaks', 'settings']).stdout).toContain(
      'whatever its name, in /srv/app/.env',
    )
  })
})

test('an alert reopens when its last silence is undone, unless the user acknowledged it', async () => {
  const sandbox = newSandbox()
  const monitor = await new TestMonitor(sandbox).start()
  read(sandbox, `${githubToken(1)} ${githubToken(2)}`)
  await monitor.catchUp()
  await monitor.call('events.acknowledge', { selection: { ids: [2] } })
  for (const target of [{ rule: 'github_pat' }, { path: '/srv/app' }])
    await monitor.call('leaks.silence', target)
  await monitor.call('leaks.unsilence', { scope: 'rule', key: 'github_pat' })
  expect((await monitor.call('status', {})).openAlerts).toBe(0)
  await monitor.call('leaks.unsilence', { scope: 'path', key: '/srv/app' })
  expect((await monitor.call('status', {})).openAlerts).toBe(1)
})

test('the scan does not count a rotated credential as one to rotate', () => {
  const sandbox = newSandbox()
  read(sandbox, githubToken(), undefined, { session_id: 'earlier' })
  sandbox.run(['leaks', 'rotated', String(listed(sandbox)[0].id)])
  saveConversation(sandbox, [['printenv', githubToken()]])
  const { stdout, stderr } = sandbox.run(['scan', '--history'])
  expect(stdout + stderr).toContain('found 1 new leak.')
})

test.each(['pause', 'revoke'])('after %s, a decoy is no credential', async (change) => {
  const sandbox = newSandbox()
  const monitor = await new TestMonitor(sandbox).start()
  const value = githubToken(9)
  await monitor.call('tripwires.create', { kind: 'custom', value })
  const [{ id }] = sandbox.json('tripwire', 'list')
  expect(sandbox.run(['tripwire', change, id]).status).toBe(0)
  read(sandbox, `${value} ${githubToken(1)}`)
  saveConversation(sandbox, [['printenv', value]])
  sandbox.run(['scan', '--history'])
  expect(sandbox.json('stats')[0].leaks).toBe(1)
  expect(everythingStored(sandbox)).not.toContain(value)
})

test('a custom rule counts under its own class', () => {
  const sandbox = newSandbox()
  const rule = { name: 'ward', pattern: 'WARD-\\d{8}', severity: 'high', sensitivity_class: 'phi' }
  sandbox.run(['rules', 'import', sandbox.write('rule.json', JSON.stringify(rule))])
  read(sandbox, 'WARD-40417723')
  expect(sandbox.json('leaks')[0].by.class).toMatchObject([{ name: 'phi', count: 1 }])
})

test('a ledger without these details gets them from what it holds', async () => {
  const sandbox = newSandbox()
  const line = (value_id, source) => leak({ type: 'github_pat', value: 'gh••Aa', value_id, source })
  const lines = [
    line('a', 'file:/a/testdata/x'),
    line('b', 'file:/a/README.md'),
    line('b', 'file:/a/.env'),
  ]
  sandbox.run(['import', sandbox.write('leaks.jsonl', lines.join(''))])
  const { default: Database } = await import('better-sqlite3')
  const db = new Database(join(sandbox.env.PERCH_HOME, 'perch.db'))
  db.exec(`UPDATE credentials SET harmless = NULL; DELETE FROM leak_values;
           INSERT INTO counters VALUES ('leaks_to_upgrade', 1)`)
  db.close()
  expect(listed(sandbox, 'harmless')).toMatchObject([{ id: 1, harmless: 'test' }])
  expect(sandbox.json('leaks')[0].recent.total).toBe(1)
})
