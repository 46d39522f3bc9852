import { join } from 'node:path'
import { AGENT_PROFILES } from '#shared/agents/kinds'
import { LARGE_TEXT } from '#shared/guard/large-results'
import type { Environment } from '../platform/places'

export const runFolder = (home: string) => join(home, 'run')

/** Each lane has a thread, so that a large result keeps no ordinary call waiting. A larger event gets a process. */
export const LANES = {
  usual: { socket: 'guard.sock', maxCharacters: LARGE_TEXT },
  large: { socket: 'large.sock', maxCharacters: 2 * 1024 * 1024 },
}
export type Lane = (typeof LANES)[keyof typeof LANES]

/** All that the guard reads of an agent's environment: fullsend's settings, and where the agent and its folders are. */
export const PASSED_VARIABLES = [
  'FULLSEND_CANARY_TOKEN',
  'FULLSEND_TOOL_ALLOWLIST',
  'HOME',
  ...AGENT_PROFILES.flatMap(({ hook }) => hook.variables),
]

export interface WarmRequest {
  /** The launcher's. */
  pid: number
  tool: string
  registeredAs: string | undefined
  env: Environment
  input: Buffer
}

/**
 * Fields that each end in a null byte: the pid, the agent, the event, and for each variable `=VALUE`,
 * or nothing if it is unset. The hook's input follows. Null if it is anything else.
 */
export function readRequest(body: Buffer): WarmRequest | null {
  const fields: string[] = []
  let at = 0
  while (fields.length < 3 + PASSED_VARIABLES.length) {
    const end = body.indexOf(0, at)
    if (end === -1) return null
    fields.push(body.toString('utf8', at, end))
    at = end + 1
  }
  const [pid = '', tool = '', event, ...values] = fields
  if (!/^[1-9]\d{0,9}$/.test(pid)) return null
  const env = Object.fromEntries(
    PASSED_VARIABLES.flatMap((name, n) => (values[n] ? [[name, values[n].slice(1)]] : [])),
  )
  return { pid: Number(pid), tool, registeredAs: event || undefined, env, input: body.subarray(at) }
}
