import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { newSandbox } from '../support/monitor'
import { streamClaude } from './claude-stream'
import { startCodexDaemon } from './codex-daemon'
import { trustCodexHooks } from './codex-trust'
import { AGENTS, startAgent } from './drivers'

test.each(AGENTS)('%s runs each kind of step and resumes', async (name) => {
  const sandbox = newSandbox()
  const { project, mock, run } = await startAgent(sandbox, name, { mcp: true })
  mock.script.push(
    { shell: 'touch ran; echo shell-$((6 * 7))' },
    async () => [
      { read: sandbox.write(join(project, 'a.txt'), 'from-file') },
      { mcp: { key: sandbox.write(join(project, 'b.txt'), 'from-notes') } },
    ],
    { write: join(project, 'c.txt'), content: 'written\n' },
  )

  const first = run()
  expect(await first.exited, first.output.stderr).toBe(0)
  expect(existsSync(join(project, 'ran'))).toBe(true)
  expect(readFileSync(join(project, 'c.txt'), 'utf8')).toBe('written\n')

  mock.requests.length = 0
  expect(await run({ continue: true }).exited).toBe(0)
  for (const output of ['shell-42', 'from-file', 'from-notes']) {
    expect(mock.requests.at(-1)?.includes(output), output).toBe(true)
  }
})

test('a streamed Claude Code starts a new session on /clear', async () => {
  const claude = streamClaude(await startAgent(newSandbox(), 'claude-code'))
  const before = await claude.send('One')
  await claude.send('/clear')
  const after = await claude.send('Two')
  expect(after.session_id).not.toBe(before.session_id)
  expect(await claude.end()).toBe(0)
})

test('Codex runs a hook only once it is trusted', async () => {
  const sandbox = newSandbox()
  const codex = await startAgent(sandbox, 'codex')
  const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: 'touch hooked' }] }] }
  sandbox.write(join(sandbox.home, '.codex/hooks.json'), JSON.stringify({ hooks }))

  await codex.run().exited
  expect(existsSync(join(codex.project, 'hooked'))).toBe(false)
  await trustCodexHooks(codex)
  await codex.run().exited
  expect(existsSync(join(codex.project, 'hooked'))).toBe(true)
})

const hasTmux = !spawnSync('tmux', ['-V']).error

test.runIf(hasTmux)('the Codex terminal UI runs hooks in the shared daemon', async () => {
  const sandbox = newSandbox()
  const codex = await startAgent(sandbox, 'codex')
  const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: 'echo $PPID > parent' }] }] }
  sandbox.write(join(sandbox.home, '.codex/hooks.json'), JSON.stringify({ hooks }))
  await trustCodexHooks(codex)

  const daemon = await startCodexDaemon(sandbox, codex)
  await daemon.openTerminal()
  const parent = () => Number(readFileSync(join(codex.project, 'parent'), 'utf8'))
  await expect.poll(parent, { timeout: 20_000 }).toBe(daemon.pid)
})
