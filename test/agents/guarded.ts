import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Sandbox } from '../support/sandbox'
import { trustCodexHooks } from './codex-trust'
import { startAgent, type AgentName } from './drivers'

/** A real CLI on a mock model, with Perch's hook installed as a user would install it. */
export async function guarded(sandbox: Sandbox, name: AgentName, options = {}) {
  const agent = await startAgent(sandbox, name, options)
  const { status, stderr } = sandbox.run(['install', name])
  if (status !== 0) throw new Error(stderr)
  if (name === 'codex') await trustCodexHooks(agent)
  return {
    ...agent,
    file: (path: string, content: string) => sandbox.write(join(agent.project, path), content),
    exists: (path: string) => existsSync(join(agent.project, path)),
    modelSaw: (text: string) => agent.mock.requests.some((request) => request.includes(text)),
    latest: () => sandbox.json('agents')[0],
  }
}
