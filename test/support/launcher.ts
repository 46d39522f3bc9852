import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Sandbox } from './sandbox'

export const launcherOf = (sandbox: Sandbox) => join(sandbox.env.PERCH_HOME, 'bin/perch-hook')
export const socketOf = (sandbox: Sandbox) => join(sandbox.env.PERCH_HOME, 'run/guard.sock')

export async function untilWarm(sandbox: Sandbox) {
  for (let waited = 0; !existsSync(socketOf(sandbox)); waited += 50) {
    if (waited > 20_000) throw new Error('The warm guard did not start.')
    await sleep(50)
  }
}

/** Runs the installed command on one event, without holding up a monitor or a mock in this process. */
export async function launch(
  sandbox: Sandbox,
  event,
  { env = {}, tool = 'claude-code', name = event.hook_event_name } = {},
) {
  const { child, output } = sandbox.spawn(launcherOf(sandbox), [tool, name], { env })
  child.stdin.on('error', () => {}).end(typeof event === 'string' ? event : JSON.stringify(event))
  const status = await new Promise((resolve) => child.on('close', resolve))
  return { status, ...output, reply: output.stdout ? JSON.parse(output.stdout) : null }
}
