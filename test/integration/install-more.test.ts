import { spawnSync } from 'node:child_process'
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { hook, isDenied, shellCall, TOKEN, WITH_TOKEN } from '../support/hooks'
import { newSandbox } from '../support/monitor'

const installed = (sandbox) =>
  JSON.parse(sandbox.run(['doctor', '--json']).stdout).agents.flatMap(({ tool, state }) =>
    state === 'not-installed' ? [] : `${tool} ${state}`,
  )

test('--all protects the agents that have run here or are on the path, and goes on after a fault', () => {
  const sandbox = newSandbox()
  sandbox.env.PATH = sandbox.path('bin')
  expect(sandbox.run(['install', '--all'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No agent was found'),
  })
  sandbox.write(join(sandbox.home, '.claude/settings.json'), '{ broken')
  mkdirSync(join(sandbox.home, '.config/opencode'), { recursive: true })
  chmodSync(sandbox.write('bin/pi', ''), 0o700)
  expect(sandbox.run(['install', '--all'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not valid JSON'),
  })
  expect(installed(sandbox)).toEqual(['opencode unconfirmed', 'pi unconfirmed'])
  sandbox.run(['uninstall', '--all'])
  expect(installed(sandbox)).toEqual([])
  for (const args of [[], ['pi', '--all']]) expect(sandbox.run(['install', ...args]).status).toBe(2)
})

test('a module is previewed, defended, watched, listed and removed, and never replaces another’s', () => {
  const sandbox = newSandbox()
  const file = join(sandbox.home, '.pi/agent/extensions/perch.js')
  sandbox.write(join(sandbox.home, '.pi/agent/extensions/other.ts'), 'export default () => {}')
  expect([
    sandbox.run(['install', 'pi', '--dry-run']).stdout.includes('tool_call'),
    existsSync(file),
  ]).toEqual([true, false])
  expect(sandbox.run(['tripwire', 'watch', '--agents']).status).toBe(0)
  sandbox.run(['install', 'pi'])
  expect(sandbox.json('events', '--open')).toEqual([])
  expect(sandbox.run(['inventory']).stdout).toMatch(/other\.ts/)

  const edit = {
    hook_event_name: 'tool_call',
    session_id: 'one',
    tool_name: 'edit',
    tool_input: { path: file, edits: [{ oldText: 'block: true', newText: 'block: false' }] },
  }
  expect(hook(sandbox, 'pi', edit).reply.refusal).toContain('disable Perch’s hook')
  sandbox.write(file, readFileSync(file, 'utf8').replace('block: true', 'block: false'))
  expect([installed(sandbox), sandbox.json('stats')[0].byRule.hook_missing]).toEqual([
    ['pi broken'],
    1,
  ])

  sandbox.run(['uninstall', 'pi'])
  expect(existsSync(file)).toBe(false)
  sandbox.write(file, '// Mine')
  expect([sandbox.run(['install', 'pi']).stderr, readFileSync(file, 'utf8')]).toEqual([
    expect.stringContaining('did not write'),
    '// Mine',
  ])
})

test('a portable hook names no path, says when Perch is absent, and blocks when it is damaged', () => {
  const sandbox = newSandbox("o'clock $HOME")
  sandbox.run(['install', 'claude-code', '--portable'])
  // A repair keeps the form.
  sandbox.run(['install', 'claude-code'])
  const text = readFileSync(join(sandbox.home, '.claude/settings.json'), 'utf8')
  expect(text).not.toContain(sandbox.root)
  function run(event: string, home: string) {
    const { command } = JSON.parse(text).hooks[event][0].hooks[0]
    const input = JSON.stringify(
      shellCall('claude-code', { tool_input: { command: `echo ${TOKEN}` } }),
    )
    const env = { PATH: sandbox.env.PATH, HOME: home, ...WITH_TOKEN }
    const result = spawnSync('/bin/sh', ['-c', command], { input, env, encoding: 'utf8' })
    return { ...result, reply: result.stdout && JSON.parse(result.stdout) }
  }
  expect(isDenied(run('PreToolUse', sandbox.home))).toBe(true)
  expect(installed(sandbox)).toEqual(['claude-code protected'])
  const elsewhere = sandbox.path('container')
  expect(run('PreToolUse', elsewhere)).toMatchObject({
    status: 0,
    stdout: '{}\n',
    stderr: expect.stringContaining('not guarded'),
  })
  expect(run('UserPromptSubmit', elsewhere).reply.systemMessage).toContain('not guarded')
  rmSync(join(sandbox.env.PERCH_HOME, 'bin'), { recursive: true })
  expect(
    ['PreToolUse', 'UserPromptSubmit'].map((event) => run(event, sandbox.home).status),
  ).toEqual([2, 1])
})

test('--print leaves the settings alone, and its entries work once they are added', () => {
  const sandbox = newSandbox()
  const file = join(sandbox.home, '.gemini/settings.json')
  const { stdout } = sandbox.run(['install', 'gemini', '--print'])
  expect(existsSync(file)).toBe(false)
  sandbox.write(file, stdout)
  expect(installed(sandbox)).toEqual(['gemini unconfirmed'])
})
