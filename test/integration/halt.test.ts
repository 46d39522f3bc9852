import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { describe, expect, test } from 'vitest'
import { openDatabase } from '#electron/monitor/db/database'
import { hook, isDenied, payload, shellCall, TOKEN, WITH_TOKEN } from '../support/hooks'
import { RUN_ID, sample } from '../support/logs'
import { newSandbox } from '../support/monitor'
import { BIN, monitorPidOf } from '../support/sandbox'

const isRefused = (sandbox, id: string, tool = 'claude-code') =>
  isDenied(hook(sandbox, tool, shellCall(tool, { session_id: id })))
const agentOf = (sandbox, id: string) => sandbox.json('agents').find((agent) => agent.id === id)

/** A process of ours with an agent's name, which runs the hook through a shell for each line it is sent. */
function fallbackTailer(sandbox, name: string, tool: string, args: string[] = []) {
  const script = sandbox.write(
    `bin/${name}`,
    `require('readline').createInterface(process.stdin).on('line', (input) => console.log(String(
       require('child_process').execSync(${JSON.stringify(`"${process.execPath}" "${BIN}" hook ${tool}; true`)}, { input })) || 'null'))`,
  )
  const running = sandbox.spawn(process.execPath, [script, ...args])
  const lines = createInterface(running.child.stdout)
  async function send(name: string, id: string) {
    running.child.stdin.write(`${JSON.stringify(payload(tool, name, { session_id: id }))}\n`)
    return { reply: JSON.parse((await once(lines, 'line'))[0]) }
  }
  return { ...running, send }
}

test('a nickname wins over another agent’s id that starts with it', async () => {
  const sandbox = newSandbox()
  const ids = ['db41c0de-1', '77aa0c1e-1']
  for (const id of ids) isRefused(sandbox, id)
  const app = await sandbox.serve()
  await expect.poll(() => sandbox.json('agents')).toHaveLength(2)
  await app.call('agents.rename', { id: ids[1], nickname: 'db' })
  await app.stop()
  sandbox.run(['halt', 'db'])
  expect(ids.map((id) => isRefused(sandbox, id))).toEqual([false, true])
  sandbox.run(['halt', 'db4'])
  sandbox.run(['resume', 'db'])
  expect(ids.map((id) => isRefused(sandbox, id))).toEqual([true, false])
})

test('a halt is held until the guard refuses something, spares other agents, and is audited', () => {
  const sandbox = newSandbox()
  for (const id of ['alpha-1', 'beta-1']) isRefused(sandbox, id)
  expect(sandbox.run(['halt', 'al', '--reason', 'looks odd']).stdout).toContain(
    'held: its next action will be refused',
  )
  expect(agentOf(sandbox, 'alpha-1')).toMatchObject({
    state: 'held',
    halt: { reason: 'looks odd' },
  })

  const reply = (name) =>
    hook(sandbox, 'claude-code', payload('claude-code', name, { session_id: 'alpha-1' })).reply
  expect(reply('PreToolUse-Bash-subagent')).toMatchObject({
    continue: false,
    hookSpecificOutput: { permissionDecision: 'deny' },
  })
  for (const name of ['PostToolBatch-Bash', 'UserPromptSubmit'])
    expect(reply(name)).toMatchObject({ continue: false })
  expect([agentOf(sandbox, 'alpha-1').state, isRefused(sandbox, 'beta-1')]).toEqual([
    'halted',
    false,
  ])

  sandbox.run(['resume', 'alpha-1'])
  expect([agentOf(sandbox, 'alpha-1').state, isRefused(sandbox, 'alpha-1')]).toEqual([
    'idle',
    false,
  ])
  const db = openDatabase(sandbox.env.PERCH_HOME)
  expect(db.prepare('SELECT type, origin, subject, note FROM actions').raw().all()).toEqual([
    ['halt', 'cli', '{"agent":"alpha-1"}', 'looks odd'],
    ['resume', 'cli', '{"agent":"alpha-1"}', null],
  ])
  db.close()
})

test('halt all covers later agents, and resuming one exempts only that one', () => {
  const sandbox = newSandbox()
  const refused = () => ['one', 'two'].map((id) => isRefused(sandbox, id, 'gemini'))
  sandbox.run(['halt', '--all'])
  expect(refused()).toEqual([true, true])
  sandbox.run(['resume', 'one'])
  expect(refused()).toEqual([false, true])
  sandbox.run(['halt', '--all'])
  expect(refused()).toEqual([true, true])
  sandbox.run(['resume', '--all'])
  expect(refused()).toEqual([false, false])
})

test('states follow what the agent does', () => {
  const sandbox = newSandbox()
  const states = [
    'SessionStart',
    'PreToolUse-Bash',
    'PermissionRequest-Bash',
    'PostToolUse-Bash',
    'Stop',
    'SessionEnd',
  ].map((name) => {
    hook(sandbox, 'claude-code', payload('claude-code', name, { cwd: sandbox.path('api/src') }))
    sandbox.write('api/.git/HEAD', 'ref: refs/heads/fix-tax\n')
    return agentOf(sandbox, 'agent-one').state
  })
  expect(states).toEqual(['idle', 'working', 'waiting', 'working', 'idle', 'ended'])
  expect(agentOf(sandbox, 'agent-one').name).toBe('Claude Code · src · fix-tax · agent-one')
})

test('the policy decides on automatic halts', () => {
  const sandbox = newSandbox()
  sandbox.run(['policy', 'halt', '--on-canary', 'off', '--after', '2'])
  const attempt = () =>
    hook(sandbox, 'claude-code', shellCall('claude-code', { tool_input: TOKEN }), WITH_TOKEN).reply
      .continue
  expect([attempt(), attempt()]).toEqual([undefined, false])
  sandbox.run(['resume', 'agent-one'])
  expect([attempt(), isRefused(sandbox, 'agent-one')]).toEqual([undefined, false])
})

test('a halt needs no database, and holds even when its file is damaged', () => {
  const sandbox = newSandbox()
  isRefused(sandbox, 'one')
  sandbox.write(join(sandbox.env.PERCH_HOME, 'perch.db'), 'not a database')
  expect(sandbox.run(['halt', 'one']).status).toBe(0)
  sandbox.write(join(sandbox.env.PERCH_HOME, 'halts/agent-one.json'), '')
  expect(isRefused(sandbox, 'one')).toBe(true)
  sandbox.run(['resume', 'one'])
  expect(isRefused(sandbox, 'one')).toBe(false)
})

test('the window can halt while the monitor is frozen', async () => {
  const sandbox = newSandbox()
  const { call, child } = await sandbox.serve()
  const monitor = monitorPidOf(child.pid!)
  process.kill(monitor, 'SIGSTOP')
  sandbox.onDispose(() => process.kill(monitor, 'SIGCONT'))
  await call('halts.halt', { agent: null })
  expect(isRefused(sandbox, 'any')).toBe(true)
})

test('what cannot be halted says why', () => {
  const sandbox = newSandbox()
  sandbox.run(['import', sample('fullsend/mixed.jsonl')])
  expect(sandbox.run(['halt', RUN_ID.slice(0, 4)])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/only from logs.*perch install/),
  })
  expect(sandbox.run(['halt', 'nobody'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No agent matches'),
  })
  expect([sandbox.run(['halt']).status, sandbox.run(['halt', 'x', '--all']).status]).toEqual([2, 2])
  sandbox.write(join(sandbox.env.PERCH_HOME, 'halts'), 'in the way')
  expect(sandbox.run(['halt', '--all'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('NOT HALTED'),
  })
})

describe('the agent’s process', () => {
  test('carries a halt across /clear, and the new session keeps it elsewhere', async () => {
    const sandbox = newSandbox()
    const { send } = fallbackTailer(sandbox, 'claude', 'claude-code')
    await send('SessionStart', 'before')
    sandbox.run(['halt', 'before'])
    await send('SessionEnd', 'before')
    expect(isDenied(await send('PreToolUse-Bash', 'after'))).toBe(true)
    expect(
      isDenied(
        await fallbackTailer(sandbox, 'claude', 'claude-code').send('PreToolUse-Bash', 'after'),
      ),
    ).toBe(true)
    sandbox.run(['resume', 'after'])
    expect((await send('PreToolUse-Bash', 'after')).reply).toBeNull()
  })

  test('is terminated, and the agent stays halted', async () => {
    const sandbox = newSandbox()
    const { send, exited, child } = fallbackTailer(sandbox, 'gemini', 'gemini')
    await send('SessionStart', 'one')
    expect(agentOf(sandbox, 'one')).toMatchObject({ pid: child.pid, whyNotTerminate: null })
    expect(sandbox.run(['halt', 'one', '--terminate']).status).toBe(0)
    expect(await exited).toBe('SIGTERM')
    expect(agentOf(sandbox, 'one')).toMatchObject({
      hasEnded: true,
      whyNotTerminate: 'Its process has ended.',
      halt: expect.any(Object),
    })
  })

  test.each([
    ['a reused pid', 'codex', [], 'belongs to another'],
    ['a shared daemon', 'codex', ['app-server'], 'daemon that other sessions share'],
    ['a program that is not the agent', 'my-script', [], 'could not tell which process'],
  ])('is not signalled if it is %s', async (kind, name, args, cause) => {
    const sandbox = newSandbox()
    const { send } = fallbackTailer(sandbox, name, 'codex', args)
    await send('SessionStart', 'one')
    const record = join(sandbox.env.PERCH_HOME, 'sessions/one.json')
    if (kind === 'a reused pid')
      sandbox.write(
        record,
        readFileSync(record, 'utf8').replace('"started":"', '"started":"earlier '),
      )
    expect(sandbox.run(['halt', 'one', '--terminate'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    })
    expect((await send('PreToolUse-Bash', 'neighbour')).reply).toBeNull()
  })
})
