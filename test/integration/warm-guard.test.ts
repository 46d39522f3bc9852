import { once } from 'node:events'
import {
  appendFileSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { createServer, request } from 'node:http'
import { dirname } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { guardLog, isDenied, payload, shellCall, TOKEN, WITH_TOKEN } from '../support/hooks'
import { launch, launcherOf, socketOf, untilWarm } from '../support/launcher'
import { githubToken, readResult } from '../support/leaks'
import { newSandbox } from '../support/monitor'
import { monitorPidOf } from '../support/sandbox'

const exfiltration = shellCall('claude-code', { tool_input: { command: `echo ${TOKEN} é€😀` } })
const activity = (sandbox) =>
  guardLog(sandbox, 'journal').filter(({ record }) => record === 'activity')

function installed(client = 'perl') {
  // A short name keeps the socket's path within its limit.
  const sandbox = newSandbox('h')
  sandbox.run(['install', 'claude-code'])
  sandbox.run(['policy', 'halt', '--on-canary', 'off'])
  const chooseClient = () =>
    client === 'curl' &&
    writeFileSync(
      launcherOf(sandbox),
      readFileSync(launcherOf(sandbox), 'utf8').replace('-x /usr/bin/perl', '-x /none'),
    )
  async function warm() {
    const host = await sandbox.serve()
    await untilWarm(sandbox)
    chooseClient()
    return monitorPidOf(host.child.pid!)
  }
  /** Stands where the warm guard would. */
  async function impostor(handler) {
    mkdirSync(dirname(socketOf(sandbox)), { recursive: true })
    const server = createServer(handler).listen(socketOf(sandbox))
    sandbox.onDispose(() => server.close().closeAllConnections())
    await once(server, 'listening')
    chooseClient()
  }
  return { sandbox, warm, impostor }
}

describe.each(['perl', 'curl'])('through %s', (client) => {
  test('the warm guard answers as the self-contained one does', async () => {
    const { sandbox, warm } = installed(client)
    sandbox.run(['leaks', 'respond', 'secret', 'mask'])
    const cases: [unknown, object?][] = [
      [shellCall('claude-code')],
      [exfiltration, { env: WITH_TOKEN }],
      [shellCall('claude-code'), { env: { FULLSEND_TOOL_ALLOWLIST: '' } }],
      [
        shellCall('gemini', { tool_input: { command: 'cat ~/.perch/policy.json' } }),
        { tool: 'gemini' },
      ],
      [readResult(`é ${githubToken()} %s\\n${'x '.repeat(60_000)}.\n\n`)],
      ...['', '[', '{"tool_name":"a"}\0', ' '.repeat(11e6)].map((text): [string, object] => [
        text,
        { name: 'PreToolUse' },
      ]),
      ['[', { name: 'Stop' }],
    ]
    const answers = async () => {
      const all: unknown[] = []
      for (const [event, options] of cases) all.push(await launch(sandbox, event, options))
      return all
    }
    const cold = await answers()
    const before = [activity(sandbox).length, guardLog(sandbox, 'findings').length]
    const monitor = await warm()
    expect(await answers()).toEqual(cold)
    expect(
      activity(sandbox)
        .slice(before[0])
        .map(({ pid }) => pid),
    ).toEqual(Array(before[0]).fill(monitor))
    expect(guardLog(sandbox, 'findings')).toHaveLength(2 * before[1])
    expect(
      [socketOf(sandbox), dirname(socketOf(sandbox))].map((path) => statSync(path).mode & 0o777),
    ).toEqual([0o600, 0o700])
  })

  test('it is sent no API key, and half an answer is none', async () => {
    const { sandbox, impostor } = installed(client)
    let sent = ''
    await impostor(async (incoming, response) => {
      sent = String(await buffer(incoming))
      response.writeHead(200, { 'Content-Length': 99 }).write('0.', () => response.destroy())
    })
    expect(
      isDenied(
        await launch(sandbox, exfiltration, {
          env: { ...WITH_TOKEN, ANTHROPIC_API_KEY: 'dummy-key' },
        }),
      ),
    ).toBe(true)
    expect([sent.includes(`=${TOKEN}\0`), sent.includes('dummy-key')]).toEqual([true, false])
    expect(activity(sandbox)).toHaveLength(1)
  })
})

test('the warm guard follows each change to the decoys and to the canary token', async () => {
  const { sandbox, warm } = installed()
  const monitor = await warm()
  let agent = 0
  async function isStopped(value: string, env = {}) {
    const fields = { session_id: `agent-${agent++}`, tool_input: { command: `echo ${value}` } }
    return isDenied(await launch(sandbox, shellCall('claude-code', fields), { env }))
  }
  expect([
    await isStopped(TOKEN),
    await isStopped(TOKEN, WITH_TOKEN),
    await isStopped(TOKEN),
  ]).toEqual([false, true, false])

  const [{ id, value }] = sandbox.json('tripwire', 'new', 'env')
  expect(await isStopped(value)).toBe(true)
  sandbox.run(['tripwire', 'pause', id])
  expect(await isStopped(value)).toBe(false)
  expect(activity(sandbox).map(({ pid }) => pid)).toEqual(Array(agent).fill(monitor))
})

test('a stalled warm guard is passed over, and records nothing when it wakes', async () => {
  const { sandbox, warm } = installed()
  const monitor = await warm()
  process.kill(monitor, 'SIGSTOP')
  const result = await launch(sandbox, exfiltration, { env: WITH_TOKEN }).finally(() =>
    process.kill(monitor, 'SIGCONT'),
  )
  expect(isDenied(result)).toBe(true)
  await launch(sandbox, shellCall('claude-code'))
  expect(activity(sandbox).map(({ verdict, pid }) => [verdict, pid === monitor])).toEqual([
    ['blocked', false],
    ['allowed', true],
  ])
})

test('an answer that is lost on its way is given again, but not recorded again', async () => {
  const { sandbox, warm, impostor } = installed()
  const monitor = await warm()
  const socketPath = `${socketOf(sandbox)}2`
  renameSync(socketOf(sandbox), socketPath)
  await impostor(async (incoming, response) =>
    request({ socketPath, method: 'POST' }, () => response.destroy()).end(await buffer(incoming)),
  )
  expect(isDenied(await launch(sandbox, exfiltration, { env: WITH_TOKEN }))).toBe(true)
  expect(
    [activity(sandbox), guardLog(sandbox, 'findings')].map((lines) => lines.map(({ pid }) => pid)),
  ).toEqual([[monitor], [monitor]])
})

test('calls are checked and recorded once while the monitor is killed under them', async () => {
  const { sandbox, warm } = installed()
  const monitor = await warm()
  const calls = Array.from({ length: 32 }, (_, n) =>
    launch(sandbox, { ...exfiltration, session_id: `agent-${n}` }, { env: WITH_TOKEN }),
  )
  await Promise.race(calls)
  process.kill(monitor, 'SIGKILL')
  expect((await Promise.all(calls)).every(isDenied)).toBe(true)
  expect(
    activity(sandbox)
      .map(({ agent }) => String(agent))
      .sort(),
  ).toEqual(calls.map((_, n) => `agent-${n}`).sort())
})

test('an upgraded guard is never answered for by the old one', async () => {
  const { sandbox, warm } = installed()
  const monitor = await warm()
  await launch(sandbox, shellCall('claude-code'))
  appendFileSync(`${dirname(launcherOf(sandbox))}/guard.cjs`, '\n')
  const isWarm = async () => (
    await launch(sandbox, shellCall('claude-code')),
    activity(sandbox).at(-1).pid === monitor
  )
  expect(await isWarm()).toBe(false)
  await expect.poll(isWarm).toBe(true)
})

test('a batch starts no guard, except under a halt or after an objection to a failed call', async () => {
  const { sandbox } = installed()
  const batchOf = (text: string) =>
    payload('claude-code', 'PostToolBatch-Bash', {
      tool_calls: [{ tool_name: 'mcp__a__b', tool_use_id: 't', tool_response: text }],
    })
  async function failure(error: string) {
    await launch(
      sandbox,
      payload('claude-code', 'PostToolUseFailure-mcp__notes__lookup', { error }),
      { env: WITH_TOKEN },
    )
    return (await launch(sandbox, batchOf(error), { env: WITH_TOKEN })).reply
  }
  expect(await failure('harmless')).toBeNull()
  expect(activity(sandbox).map(({ moment }) => moment)).toEqual(['failure'])
  sandbox.run(['halt', '--all'])
  expect((await launch(sandbox, batchOf('ok'))).reply).toMatchObject({ continue: false })
  sandbox.run(['resume', '--all'])
  expect(await failure(TOKEN)).toMatchObject({ continue: false })
})
