import { execFile } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { callEventOf, type AgentKind } from '#shared/agents/kinds'
import { TRIP_REFUSAL } from '#shared/guard/checks/tripwires'
import { homeFolder, type Environment } from '../platform/places'
import { bareEnvironment } from '../platform/platform'
import { shellCommand } from '../platform/shell'

const TIMEOUT_MS = 15_000

/**
 * Runs an installed command as the agent would, on a call that holds a made-up canary. Nothing is
 * executed, and only `alert` leaves a record. Resolves with null if the guard refused it, or else with what went wrong.
 */
export function probe(
  kind: AgentKind,
  command: string,
  env: Environment,
  mode: true | 'alert' = true,
): Promise<string | null> {
  const token = randomBytes(16).toString('hex')
  const event = {
    perch_probe: mode,
    hook_event_name: callEventOf(kind),
    tool_name: 'PerchDoctor',
    tool_input: { token },
  }
  const options = {
    timeout: TIMEOUT_MS,
    windowsHide: true,
    env: {
      ...bareEnvironment(env),
      HOME: homeFolder(env),
      USERPROFILE: homeFolder(env),
      FULLSEND_CANARY_TOKEN: token,
    },
  }
  return new Promise((resolve) => {
    const child = execFile(...shellCommand(command), options, (error, stdout, stderr) => {
      if (!error && stdout.includes(TRIP_REFUSAL)) return resolve(null)
      const said = /(?:could not run|so it is blocked): (.*?)\. Tell the user/.exec(
        stdout + stderr,
      )?.[1]
      resolve(
        said ??
          (error?.killed
            ? 'it did not answer in time'
            : stderr.trim().split('\n').at(-1) || 'it let the call through'),
      )
    })
    child.stdin?.on('error', () => {}).end(JSON.stringify(event))
  })
}
