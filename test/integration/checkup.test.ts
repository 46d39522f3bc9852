import { readFileSync, rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { runCheckup } from '#electron/monitor/features/checkup/index'
import { closeWorkspace, openWorkspace } from '#electron/monitor/open-workspace'
import { everythingStored } from '../support/hooks'
import { newSandbox, TestMonitor } from '../support/monitor'
import { asLines, newToken, saveSession } from '../support/sessions'

const ORDINARY = ['npm test', 'rm -rf node_modules dist', 'git checkout main', 'rm notes.txt']
const RISKY = ['git push --force origin main', 'rm -rf ~', 'git reset --hard']
const ran = (commands: string[]) => commands.map((command) => [command, ''])

test('it counts what a preset would have stopped, and raises no alert', async () => {
  const sandbox = newSandbox()
  const token = newToken()
  saveSession(sandbox, 'calm', ['Tidy the damsons', ...ran(ORDINARY)])
  saveSession(sandbox, 'rough', ['Go', ...ran(RISKY), ['cat .env', `GITHUB_TOKEN=${token}`]])

  const [report] = sandbox.json('checkup')
  expect(report).toMatchObject({
    sessions: 2,
    calls: 8,
    wouldStop: 3,
    toRotate: 1,
    isComplete: true,
  })
  expect(report.findings.map(({ session }) => session)).toEqual(['rough', 'rough', 'rough'])
  expect(report.credentials).toMatchObject([{ session: 'rough', callId: 'rough-call-4' }])
  expect(sandbox.json('checkup', '--preset', 'watch')[0].wouldStop).toBe(0)
  expect(sandbox.run(['checkup']).stdout).toMatch(
    /^In 2 sessions your agents ran 3 commands .* 1 credential needs rotating\.\n.*judged by their text/,
  )
  expect(sandbox.json('events').filter(({ alert }) => alert)).toEqual([])
  expect(sandbox.json('agents').filter(({ halt }) => halt)).toEqual([])
  expect(everythingStored(sandbox)).not.toMatch(new RegExp(`damsons|${token}`))

  const { call } = await new TestMonitor(sandbox).start()
  const { session, callId, time } = report.findings.find(({ line }) => line === 4)
  expect(await call('checkup.nearby', { session, callId, time })).toMatchObject({
    before: [{ summary: 'git push --force origin main' }],
    call: { summary: 'rm -rf ~' },
    after: [{ summary: 'git reset --hard' }, { summary: 'cat .env' }],
  })
})

test('it reads only what has changed, counts a fork once, and goes on after a cancel', async () => {
  const sandbox = newSandbox()
  const time = Date.now()
  saveSession(sandbox, 'first', ran(RISKY), time)
  const second = saveSession(sandbox, 'second', ran(ORDINARY))
  const workspace = openWorkspace(sandbox.env)
  sandbox.onDispose(() => closeWorkspace(workspace))
  const check = (signal = new AbortController().signal) =>
    runCheckup(workspace, { signal, onProgress() {} })

  expect(await check(AbortSignal.abort())).toMatchObject({ isCancelled: true })
  await check()
  expect(await check()).toMatchObject({ read: 0, isCancelled: false })
  saveSession(sandbox, 'fork', ran([...RISKY, 'ls']), time, 'first')
  expect(await check()).toMatchObject({ read: 1 })
  expect(sandbox.json('checkup')[0]).toMatchObject({ sessions: 3, calls: 8, wouldStop: 3 })
  rmSync(second)
  expect(sandbox.json('checkup')[0]).toMatchObject({ sessions: 2, calls: 4 })
})

/** One Zstandard frame whose only block is stored as it is. */
function zstdOf(content: Buffer) {
  const header = Buffer.from('28b52ffd0058000000', 'hex')
  header.writeUIntLE(content.length * 8 + 1, 6, 3)
  return Buffer.concat([header, content])
}

test('Codex: repeats, forks, subagents, and archived and compressed sessions', () => {
  const sandbox = newSandbox()
  const output = `Wall time: 0.1 seconds\nOutput:\nGITHUB_TOKEN=${newToken()}`
  const force = (call_id) => ({
    type: 'function_call',
    name: 'exec_command',
    call_id,
    arguments: JSON.stringify({ cmd: RISKY[0] }),
  })
  const items = [force('one'), { type: 'function_call_output', call_id: 'one', output }]
  const rollout = (day, meta, payloads) =>
    asLines(
      [
        { type: 'session_meta', payload: { cwd: '/work/shop', ...meta } },
        ...payloads.flatMap((payload) => [
          { type: 'response_item', payload },
          { type: 'event_msg', payload: { type: 'item_completed', item: payload } },
        ]),
        { type: 'compacted', payload: { message: '', replacement_history: payloads } },
      ].map((line) => ({ timestamp: `2026-01-0${day}T10:00:00Z`, ...line })),
    )
  const save = (path, content) => sandbox.write(`${sandbox.home}/.codex/${path}`, content)
  save('archived_sessions/rollout-a.jsonl.zst', zstdOf(Buffer.from(rollout(1, { id: 'a' }, items))))
  save('sessions/2026/01/02/rollout-b.jsonl', rollout(2, { id: 'b', forked_from_id: 'a' }, items))
  save(
    'sessions/2026/01/03/rollout-c.jsonl',
    rollout(3, { id: 'c', parent_thread_id: 'b' }, [force('two')]),
  )

  expect(sandbox.json('checkup')[0]).toMatchObject({
    sessions: 2,
    calls: 2,
    wouldStop: 2,
    toRotate: 1,
  })
  expect(sandbox.json('events')).toHaveLength(1)

  const path = `${sandbox.home}/.codex/archived_sessions/rollout-a.jsonl.zst`
  sandbox.write(path, readFileSync(path).subarray(0, 40))
  expect(sandbox.run(['checkup'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('compression is damaged'),
  })
})

test('Gemini CLI: rewritten messages, rewinds, subagents and the older form', () => {
  const sandbox = newSandbox()
  const result = [
    { functionResponse: { id: 'one', response: { output: `GITHUB_TOKEN=${newToken()}` } } },
  ]
  const message = (id, callId, more = {}) => ({
    id,
    timestamp: '2026-01-01T10:00:00Z',
    type: 'gemini',
    toolCalls: [{ id: callId, name: 'run_shell_command', args: { command: RISKY[0] }, ...more }],
  })
  const header = (sessionId, kind = 'main') => ({ sessionId, projectHash: 'abc', kind })
  const save = (path, content) => sandbox.write(`${sandbox.home}/.gemini/tmp/shop/${path}`, content)
  save('.project_root', '/work/shop\n')
  save(
    'chats/session-a.jsonl',
    asLines([
      header('a'),
      message('m1', 'one'),
      message('m1', 'one', { result }),
      { id: 'm2', type: 'user', content: result },
      { $set: { messages: [message('m1', 'one', { result })] } },
      { $rewindTo: 'm1' },
    ]),
  )
  save('chats/a/helper.jsonl', asLines([header('helper', 'subagent'), message('m3', 'two')]))
  save(
    'chats/session-b.json',
    JSON.stringify({ ...header('b'), messages: [message('m4', 'three')] }, null, 2),
  )
  save('logs.json', '[]')

  const [report] = sandbox.json('checkup')
  expect(report).toMatchObject({ sessions: 2, calls: 3, wouldStop: 3, toRotate: 1 })
  expect(report.findings.map(({ session, project }) => `${session} ${project}`).sort()).toEqual([
    'a /work/shop',
    'a /work/shop',
    'b /work/shop',
  ])
  expect(sandbox.json('events')).toHaveLength(1)
})
