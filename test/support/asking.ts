import { mkdirSync } from 'node:fs'
import { isDenied, shellCall } from './hooks'
import { BIN, type Sandbox } from './sandbox'

/** Only ever judged. Under `standard` the guard asks about it. */
export const forcePush = (branch = 'main') => `git push --force origin ${branch}`

/** Runs the guard on a shell call without waiting for it. `outcome` settles when it has answered. */
export function ask(sandbox: Sandbox, command: string, session = 'agent-one') {
  const cwd = sandbox.path('shop')
  mkdirSync(cwd, { recursive: true })
  const { child, output, exited } = sandbox.spawn(process.execPath, [BIN, 'hook', 'codex'])
  child.stdin.end(
    JSON.stringify(shellCall('codex', { cwd, session_id: session, tool_input: { command } })),
  )
  const ended = new Promise((resolve) => child.stdout.on('end', resolve))
  const outcome = Promise.all([exited, ended]).then(() =>
    isDenied({ reply: JSON.parse(output.stdout || 'null') }) ? 'refused' : 'passed',
  )
  return { outcome }
}
