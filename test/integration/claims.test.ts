// Perch claims an outcome, a protection or a halt only where it really holds.
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { canMount, NO_MOUNTS } from '../support/faults'
import { guardLog, hook, payload, shellCall } from '../support/hooks'
import { newSandbox, TestMonitor } from '../support/monitor'
import { BIN } from '../support/sandbox'
import { newToken } from '../support/sessions'

const CANARY = ['canary', 'of', 'the', 'claims', 'test'].join('-')
const WITH_CANARY = { FULLSEND_CANARY_TOKEN: CANARY }
const inBin = (sandbox, name) => join(sandbox.env.PERCH_HOME, 'bin', name)
const doctor = (sandbox, tool, env = {}) =>
  JSON.parse(sandbox.run(['doctor', '--json'], { env }).stdout).agents.find(
    (one) => one.tool === tool,
  )
const send = (sandbox, event, ...args) =>
  sandbox.run(['hook', 'claude-code', ...args], { input: JSON.stringify(event), env: WITH_CANARY })

function installed(tool = 'claude-code') {
  const sandbox = newSandbox()
  sandbox.run(['install', tool])
  return sandbox
}

function projectIn(sandbox, name) {
  mkdirSync(sandbox.path(name))
  sandbox.run(['install', 'claude-code', '--project', sandbox.path(name)])
  return sandbox.path(name)
}

describe('another program that runs the hook of Claude Code', () => {
  const command = `echo ${CANARY}`
  test.each([
    {
      hook_event_name: 'preToolUse',
      cursor_version: '3',
      tool_name: 'Shell',
      tool_input: { command },
    },
    { hook_event_name: 'beforeShellExecution', conversation_id: 'one', command },
    { hook_event_name: 'SomethingNew', tool_name: 'Bash', tool_input: { command } },
    { sessionId: 'one', timestamp: 1, toolName: 'bash', toolArgs: { command } },
  ])('has its call checked and halted: %j', (event) => {
    const sandbox = newSandbox()
    expect(send(sandbox, event).stdout).toContain('"deny"')
    const harmless = JSON.parse(
      JSON.stringify(event).replace(CANARY, 'hello').replace('one', 'two'),
    )
    expect(send(sandbox, harmless).stdout).toBe(event.cursor_version ? '{}' : '')
    sandbox.run(['halt', '--all'])
    expect(send(sandbox, harmless).stdout).toContain('"deny"')
  })

  test('is not said to withhold a result, end a turn or confirm the install', () => {
    const sandbox = installed()
    sandbox.run(['leaks', 'respond', 'secret', 'mask'])
    const common = { session_id: 'one', tool_name: 'Bash', tool_input: {} }
    const tool_result = { text_result_for_llm: `${CANARY} GITHUB_TOKEN=${newToken()}` }
    send(sandbox, { ...common, hook_event_name: 'ToolFinished', tool_result })
    const events = sandbox.json('events')
    expect(new Set(events.map(({ outcome }) => outcome))).toEqual(
      new Set(['may-have-reached', 'not-withheld']),
    )
    expect(doctor(sandbox, 'claude-code')).toMatchObject({
      state: 'unconfirmed',
      lastCalledAt: null,
    })

    sandbox.run(['halt', 'one'])
    send(sandbox, { ...common, hook_event_name: 'ToolStarting' })
    expect(sandbox.json('agents')[0].state).toBe('tools-blocked')
  })
})

describe('an off-switch', () => {
  test.each([
    ['claude-code', '.claude/settings.json', { env: { CLAUDE_CODE_SAFE_MODE: '1' } }],
    ['claude-code', '.claude/settings.json', { env: { CLAUDE_CODE_SIMPLE: 'true' } }],
    ['claude-code', '.claude/settings.json', { strictPluginOnlyCustomization: ['hooks'] }],
    ['gemini', '.gemini/settings.json', { tools: { sandbox: 'docker' } }],
    ['gemini', '.gemini/settings.json', { tools: { sandbox: { enabled: true } } }],
  ])('of %s in %s is refused and reported: %j', (tool, name, setting) => {
    const sandbox = installed(tool)
    const file_path = join(sandbox.home, name)
    const write = (more) => {
      const content = JSON.stringify({ ...JSON.parse(readFileSync(file_path, 'utf8')), ...more })
      const call = {
        hook_event_name: 'PreToolUse',
        tool_name: 'Write',
        tool_input: { file_path, content },
      }
      return { content, reply: send(sandbox, call).stdout }
    }
    expect(write({ env: { CLAUDE_CODE_SIMPLE: '0' }, tools: { sandbox: false } }).reply).toBe('')
    const { content, reply } = write(setting)
    expect(reply).toContain('remove or disable')
    writeFileSync(file_path, content)
    expect(doctor(sandbox, tool)).toMatchObject({
      state: 'broken',
      repair: null,
      problems: [expect.stringContaining(Object.keys(setting)[0])],
    })
  })

  const MANAGED = [
    ['claude-code', 'claude-code/managed-settings.d/10.json', '{"disableAllHooks":true}'],
    ['claude-code', 'claude-code/managed-settings.json', '{"strictPluginOnlyCustomization":true}'],
    ['codex', 'codex/requirements.toml', '[features]\nhooks = false\n'],
    ['codex', 'codex/requirements.toml', 'allow_managed_hooks_only = true\n'],
    ['gemini', 'gemini-cli/settings.json', '{"hooksConfig":{"enabled":false}}'],
    ['gemini', 'gemini-cli/system-defaults.json', '{"tools":{"sandbox":true}}'],
  ]
  test.for(MANAGED)(
    'of %s in /etc/%s is refused and reported',
    async ([tool, name, content], { skip }) => {
      const sandbox = installed(tool)
      const tool_input = { file_path: `/etc/${name}`, content }
      expect(send(sandbox, { tool_name: 'Write', tool_input }).stdout).toContain(
        'remove or disable',
      )

      skip(!canMount(), NO_MOUNTS)
      sandbox.write(`etc/${name}`, content)
      const script = 'mount --bind "$0" /etc && exec "$@"'
      const args = ['-rm', 'sh', '-c', script, sandbox.path('etc'), process.execPath, BIN, 'doctor']
      const { output, exited } = sandbox.spawn('unshare', args)
      expect(await exited).toBe(1)
      expect(output.stdout).toContain(`in /etc/${name}`)
    },
  )

  test('in the environment is reported', () => {
    const { problems } = doctor(installed('gemini'), 'gemini', { GEMINI_SANDBOX: 'true' })
    expect(problems).toEqual([expect.stringMatching(/GEMINI_SANDBOX runs Gemini CLI in a sandbox/)])
  })
})

describe('a damaged guard', () => {
  test('blocks a call if its loader is empty', async () => {
    const sandbox = installed()
    writeFileSync(inBin(sandbox, 'loader.cjs'), '')
    const { child, exited } = sandbox.spawn(inBin(sandbox, 'perch-hook'), [
      'claude-code',
      'PreToolUse',
    ])
    child.stdin.on('error', () => {}).end('{}')
    expect(await exited).toBe(2)
  })

  test.each([
    ['perch-hook', '', 'empty'],
    ['perch-hook', '#!/bin/sh\nexit 0\n', 'altered'],
    ['loader.cjs', '// nothing\n', 'altered'],
  ])('is repaired with an alert, at the start and later: %s as %j', async (name, content, word) => {
    const sandbox = installed()
    const sound = readFileSync(inBin(sandbox, name), 'utf8')
    writeFileSync(inBin(sandbox, name), content)
    const { call } = await sandbox.serve()
    const alerts = async () =>
      (await call('events.list', { filter: { alertsOnly: true }, limit: 9 })).map(
        ({ detail }) => detail,
      )
    const detail = `The guard’s file ${name} was ${word}, and Perch has repaired it`
    await expect.poll(alerts).toEqual([detail])
    writeFileSync(inBin(sandbox, name), content)
    await expect.poll(alerts).toEqual([detail, detail])
    expect(readFileSync(inBin(sandbox, name), 'utf8')).toBe(sound)
  })
})

test('one project’s call confirms only its own install', () => {
  const sandbox = newSandbox()
  const [shop, blog] = [projectIn(sandbox, 'shop'), projectIn(sandbox, 'blog')]
  hook(sandbox, 'claude-code', shellCall('claude-code', { cwd: shop }))
  expect(doctor(sandbox, 'claude-code')).toMatchObject({
    state: 'unconfirmed',
    installs: [
      { project: shop, isConfirmed: true },
      { project: blog, isConfirmed: false },
    ],
  })
  expect(sandbox.run(['doctor']).stdout).toMatch(/not yet confirmed.*blog.*not called since/s)
  hook(sandbox, 'claude-code', shellCall('claude-code', { cwd: blog }))
  expect(doctor(sandbox, 'claude-code').state).toBe('protected')
})

test('an agent whose project has lost its hook is not shown as held', async () => {
  const sandbox = newSandbox()
  for (const name of ['shop', 'blog'])
    hook(
      sandbox,
      'claude-code',
      shellCall('claude-code', { session_id: name, cwd: projectIn(sandbox, name) }),
    )
  sandbox.run(['uninstall', 'claude-code', '--project', sandbox.path('blog')])
  expect(sandbox.run(['halt', 'blog'])).toMatchObject({
    stdout: '',
    stderr: expect.stringMatching(/no working hook guards .*blog/),
  })
  expect(sandbox.run(['halt', 'shop']).stdout).toContain('will be refused')
  const states = sandbox.json('agents').map(({ id, state }) => [id, state])
  expect(Object.fromEntries(states)).toEqual({ blog: 'unenforced', shop: 'held' })
  const { call } = await new TestMonitor(sandbox).start()
  expect(await call('halts.list', {})).toMatchObject({ held: 1 })
})

test('a halted agent of which nothing could be recorded is listed', () => {
  const sandbox = newSandbox()
  mkdirSync(join(sandbox.env.PERCH_HOME, 'logs/journal.jsonl'), { recursive: true })
  hook(sandbox, 'claude-code', shellCall('claude-code', { session_id: 'unseen' }))
  sandbox.run(['halt', 'unseen'])
  expect(sandbox.json('agents')).toMatchObject([
    { id: 'unseen', state: 'held', kind: 'claude-code' },
  ])
})

test('terminating ends a suspended agent, which is then no longer held', async () => {
  const sandbox = newSandbox()
  const script = sandbox.write(
    'claude',
    `process.on('SIGTERM', () => process.exit(1))
     require('child_process').execFileSync(process.execPath, [${JSON.stringify(BIN)}, 'hook', 'claude-code'], { input: process.argv[2] })
     console.log('ready'); setInterval(() => {}, 1000)`,
  )
  const event = JSON.stringify(
    payload('claude-code', 'UserPromptSubmit', { session_id: 'sleeper' }),
  )
  const agent = sandbox.spawn(process.execPath, [script, event])
  sandbox.onDispose(() => agent.child.kill('SIGKILL'))
  await expect.poll(() => agent.output.stdout).toContain('ready')
  agent.child.kill('SIGSTOP')
  expect(sandbox.run(['halt', 'sleeper', '--terminate']).status).toBe(0)
  expect(await agent.exited).toBe(1)
  expect(sandbox.json('agents')).toMatchObject([{ state: 'ended', halt: { agent: 'sleeper' } }])
})

test('a list that does not do what it seems to is saved with a warning', () => {
  const sandbox = newSandbox()
  const set = (...args) => sandbox.run(['policy', 'allowlist', 'enforce', ...args])
  expect(set('Read', 'mcp__github__*').stderr).toBe('')
  expect(set('Bash(git status:*)').stderr).toContain('“Bash(git status:*)” matches no tool')
  expect(set('Read', '--project', sandbox.path('typo')).stderr).toContain('typo is not a folder')
})

test('a decoy is not planted under the name of a mistyped folder', () => {
  const sandbox = newSandbox()
  expect(sandbox.run(['tripwire', 'plant', 'env', 'confg/'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('confg does not exist'),
  })
  expect(existsSync(sandbox.path('confg'))).toBe(false)
})

test('importing the guard’s own logs names each agent rightly', () => {
  const [first, second] = [newSandbox(), newSandbox()]
  const tool_response = `GITHUB_TOKEN=${newToken()}`
  hook(first, 'codex', payload('codex', 'PostToolUse-Bash', { session_id: 'a', tool_response }))
  send(first, shellCall('claude-code', { session_id: 'b', tool_input: { command: CANARY } }))
  expect(guardLog(first, 'leaks')).toHaveLength(1)
  symlinkSync(join(first.env.PERCH_HOME, 'logs'), second.path('logs'))
  second.run(['import', second.path('logs/findings.jsonl'), second.path('logs/leaks.jsonl')])
  const tools = second.json('agents').map(({ id, tool }) => [id, tool])
  expect(Object.fromEntries(tools)).toEqual({ a: 'Codex', b: 'Claude Code' })
})
