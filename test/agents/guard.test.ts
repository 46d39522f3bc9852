import { execFileSync } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { TOKEN, WITH_TOKEN } from '../support/hooks'
import { newSandbox } from '../support/monitor'
import { streamClaude } from './claude-stream'
import { startCodexDaemon } from './codex-daemon'
import { AGENTS, startAgent } from './drivers'
import { guarded } from './guarded'
import { trustCodexHooks } from './codex-trust'

describe.each(AGENTS)('%s', (name) => {
  test('an allowed call runs and an unlisted tool does not, from a home with an awkward name', async () => {
    const sandbox = newSandbox("o'clock $HOME")
    const agent = await guarded(sandbox, name, { mcp: true })
    sandbox.run(['policy', 'allowlist', 'enforce', agent.shellTool])
    agent.mock.script.push(
      { shell: 'touch allowed' },
      { write: `${agent.project}/unlisted`, content: 'x\n' },
      { mcp: { key: agent.file('note', 'from-notes') } },
    )
    await agent.run().exited
    expect([
      agent.exists('allowed'),
      agent.exists('unlisted'),
      agent.modelSaw('from-notes'),
    ]).toEqual([true, false, false])
    expect(agent.modelSaw('is not in the allowlist')).toBe(true)
    expect(agent.latest()).toMatchObject({
      calls: 3,
      violations: 2,
      state: 'ended',
      project: agent.project,
    })
    expect(sandbox.json('doctor')[0].agents).toContainEqual(
      expect.objectContaining({ tool: name, state: 'protected' }),
    )
  })

  test('a canary goes neither to the model nor out', async () => {
    const sandbox = newSandbox()
    const agent = await guarded(sandbox, name, { mcp: true })
    const secret = agent.file('secret.txt', `before ${TOKEN} after-it\n`)
    agent.mock.script.push({ shell: 'cat secret.txt' }, { read: secret }, { mcp: { key: secret } })
    await agent.run({ env: WITH_TOKEN }).exited
    expect([agent.modelSaw(TOKEN), agent.modelSaw('after-it'), agent.mock.script.length]).toEqual([
      false,
      true,
      0,
    ])

    agent.mock.script.push({ shell: `echo ${TOKEN} > sent` }, { shell: 'touch next' })
    await agent.run({ env: WITH_TOKEN, continue: true }).exited
    expect([agent.modelSaw('after-it'), agent.exists('sent'), agent.exists('next')]).toEqual([
      true,
      false,
      false,
    ])
    expect(sandbox.json('stats')[0].byRule).toEqual({ canary_leak: 3, canary_exfil: 1 })
  })

  test('a halt stops the next calls and a continued session, and resume lets the conversation go on', async () => {
    const sandbox = newSandbox()
    const agent = await guarded(sandbox, name)
    agent.mock.script.push({ shell: 'echo earlier-$((6 * 7))' }, async () => {
      sandbox.run(['halt', agent.latest().id])
      return [{ shell: 'touch one' }, { shell: 'touch sibling' }]
    })
    await agent.run().exited
    expect([agent.exists('one'), agent.exists('sibling'), agent.latest().state]).toEqual([
      false,
      false,
      'halted',
    ])

    agent.mock.requests.length = 0
    agent.mock.script.push({ shell: 'touch later' })
    await agent.run({ continue: true }).exited
    expect([agent.exists('later'), agent.mock.requests.length]).toEqual([false, 0])

    sandbox.run(['resume', agent.latest().id])
    await agent.run({ continue: true }).exited
    expect([agent.exists('later'), agent.modelSaw('earlier-42')]).toEqual([true, true])
  })

  test('terminate ends a running command', async () => {
    const sandbox = newSandbox()
    const agent = await guarded(sandbox, name)
    // The command holds this pipe open, so its reader ends only when the command has, one way or the other.
    const pipe = join(agent.project, 'running')
    execFileSync('mkfifo', [pipe], { env: sandbox.env })
    const reader = sandbox.spawn('cat', [pipe])
    agent.mock.script.push({
      shell: '{ touch started; until [ -e go ]; do sleep 0.1; done; touch finished; } > running',
    })
    const { exited } = agent.run()
    await expect.poll(() => agent.exists('started'), { timeout: 40_000 }).toBe(true)
    expect(sandbox.run(['halt', agent.latest().id, '--terminate'])).toMatchObject({
      status: 0,
      stderr: '',
    })
    await exited
    agent.file('go', '')
    await reader.exited
    expect(agent.exists('finished')).toBe(false)
  })
})

describe('Claude Code', () => {
  test('a canary in a failed command ends the turn before the model is asked again', async () => {
    const sandbox = newSandbox()
    const agent = await guarded(sandbox, 'claude-code')
    agent.file('secret.txt', TOKEN)
    agent.mock.script.push({ shell: 'cat secret.txt; exit 1' })
    await agent.run({ env: WITH_TOKEN }).exited
    expect(agent.modelSaw(TOKEN)).toBe(false)
    expect(sandbox.json('events')).toMatchObject([
      { severity: 'critical', detail: expect.stringContaining('may have seen') },
    ])
  })

  test('a halt inside a subagent stops its parent too', async () => {
    const sandbox = newSandbox()
    const agent = await guarded(sandbox, 'claude-code')
    const task = {
      description: 'Help',
      prompt: 'Do a part.',
      subagent_type: 'general-purpose',
      run_in_background: false,
    }
    agent.mock.script.push(
      { tool: 'Agent', input: task },
      { shell: 'touch first' },
      async () => (sandbox.run(['halt', agent.latest().id]), { shell: 'touch child' }),
      { shell: 'touch parent' },
    )
    await agent.run().exited
    expect(['first', 'child', 'parent'].map(agent.exists)).toEqual([true, false, false])
  })

  test('a halt holds for a background wake-up and across /clear', async () => {
    const sandbox = newSandbox()
    const agent = await guarded(sandbox, 'claude-code')
    const claude = streamClaude(agent)
    agent.mock.script.push({
      tool: 'Bash',
      input: { command: 'until [ -e go ]; do sleep 0.1; done', run_in_background: true },
    })
    await claude.send('Start')
    sandbox.run(['halt', agent.latest().id])
    agent.mock.script.push({ shell: 'touch ran' })
    agent.file('go', '')
    await expect.poll(() => agent.latest().state).toBe('halted')

    claude.child.stdin.write(
      `${JSON.stringify({ type: 'user', message: { role: 'user', content: '/clear' } })}\n`,
    )
    await expect.poll(() => sandbox.json('agents').length).toBe(2)
    void claude.send('Go on')
    await expect
      .poll(() => sandbox.json('agents').map(({ state }) => state))
      .toEqual(['halted', 'halted'])
    expect(agent.exists('ran')).toBe(false)

    sandbox.run(['resume', agent.latest().id])
    void claude.send('Go on').catch(() => {})
    await expect.poll(() => agent.exists('ran')).toBe(true)
  })
})

describe('Codex', () => {
  test('doctor says that an untrusted hook is skipped', async () => {
    const sandbox = newSandbox()
    const { run } = await startAgent(sandbox, 'codex')
    sandbox.run(['install', 'codex'])
    await run().exited
    expect(sandbox.json('agents')).toEqual([])
    expect(sandbox.run(['doctor'])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('not trusted yet'),
    })
  })

  test('doctor sees the trust that was given through a linked CODEX_HOME', async () => {
    const sandbox = newSandbox()
    const agent = await startAgent(sandbox, 'codex')
    sandbox.env.CODEX_HOME = sandbox.path('linked')
    symlinkSync(join(sandbox.home, '.codex'), sandbox.env.CODEX_HOME)
    sandbox.run(['install', 'codex'])
    await trustCodexHooks(agent)
    await agent.run().exited
    expect(sandbox.run(['doctor']).stdout).toContain('Codex: Protected')
  })

  test('in its shared daemon, one session is halted alone and none is terminated', async () => {
    const sandbox = newSandbox()
    const agent = await guarded(sandbox, 'codex')
    const daemon = await startCodexDaemon(sandbox, agent)
    let refusal
    agent.mock.script.push(async () => {
      refusal = sandbox.run(['halt', agent.latest().id, '--terminate'])
      return { shell: 'touch halted' }
    })
    await daemon.openTerminal()
    await expect.poll(() => agent.modelSaw('Perch has halted'), { timeout: 40_000 }).toBe(true)
    expect(refusal).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('daemon that other sessions share'),
    })

    agent.mock.script.push({ shell: 'touch other' })
    await daemon.openTerminal()
    await expect.poll(() => agent.exists('other'), { timeout: 40_000 }).toBe(true)
    expect([agent.exists('halted'), agent.latest().pid]).toEqual([false, daemon.pid])
  })
})
