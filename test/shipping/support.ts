import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { shellCommand } from '#electron/platform/shell'
import { isDenied, shellCall } from '../support/hooks'
import type { Sandbox } from '../support/sandbox'

/** Returns what a command printed, and fails the test with that if the command fails. */
export function succeed(program: string, args: string[], options: { env: {}; cwd: string }) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    ...options,
    encoding: 'utf8',
    timeout: 400_000,
  })
  expect(status, `${program} ${args.join(' ')}\n${error ?? ''}${stdout}${stderr}`).toBe(0)
  return stdout + stderr
}

/** Runs the command in Claude Code's settings on a tool call, as Claude Code would. */
export function callHook(sandbox: Sandbox, env: {} = sandbox.env) {
  const { hooks } = JSON.parse(readFileSync(join(sandbox.home, '.claude/settings.json'), 'utf8'))
  const { status, stdout, stderr } = spawnSync(
    ...shellCommand(hooks.PreToolUse[0].hooks[0].command),
    { env, input: JSON.stringify(shellCall('claude-code')), encoding: 'utf8' },
  )
  if (status !== 0) return `exit ${status}: ${stderr}`
  return isDenied({ reply: stdout && JSON.parse(stdout) }) ? 'denied' : 'allowed'
}

export function expectHaltToWork(sandbox: Sandbox, perch: (...args: string[]) => string, env?: {}) {
  expect(callHook(sandbox, env)).toBe('allowed')
  perch('halt', '--all')
  expect(callHook(sandbox, env)).toBe('denied')
  perch('resume', '--all')
  expect(callHook(sandbox, env)).toBe('allowed')
}
