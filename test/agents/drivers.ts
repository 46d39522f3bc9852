import { mkdirSync } from 'node:fs'
import type { Sandbox } from '../support/sandbox'
import { startMockModel } from './mock-model'
import { PROFILES } from './profiles'

export type AgentName = keyof typeof PROFILES
export type Agent = Awaited<ReturnType<typeof startAgent>>
export const AGENTS = Object.keys(PROFILES) as AgentName[]

export interface RunOptions {
  prompt?: string
  env?: Record<string, string>
  /** Resumes the project's last conversation. */
  continue?: boolean
  args?: string[]
}

/** Points a real CLI at a mock model. This overwrites its config, so install hooks afterwards. */
export async function startAgent(sandbox: Sandbox, name: AgentName, { mcp = false } = {}) {
  const project = sandbox.path(`project-${name}`)
  mkdirSync(project, { recursive: true })
  const mock = await startMockModel()
  sandbox.onDispose(() => mock.close())
  const profile = PROFILES[name]({ sandbox, project, url: mock.url, mcp })

  /** Starts the CLI, or a wrapper around it, with only these arguments and stdin left open. */
  const spawn = (args: string[], env = {}, command = profile.command) =>
    sandbox.spawn(command, args, {
      cwd: project,
      env: { SHELL: '/bin/bash', ...profile.env, ...env },
    })

  function run({
    prompt = 'Do the task.',
    env,
    continue: resume = false,
    args = [],
  }: RunOptions = {}) {
    profile.beforeRun?.()
    const running = spawn(profile.args({ prompt, resume, extra: args }), env)
    running.child.stdin.end()
    return running
  }

  return { project, mock, shellTool: profile.shellTool, env: profile.env, spawn, run }
}
