import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { jsonLines, ROOT, type Sandbox } from './sandbox'

export const TOKEN = 'CANARY-7f3a9c'
export const WITH_TOKEN = { FULLSEND_CANARY_TOKEN: TOKEN }
export const TOOLS = ['claude-code', 'codex', 'gemini'] as const

export const payloadFolder = (tool: string) =>
  join(ROOT, 'test/fixtures/payloads', tool === 'gemini' ? 'gemini-cli' : tool)

/** A payload that the real agent sent, with some fields changed. */
export function payload(tool: string, name: string, fields = {}) {
  return {
    ...JSON.parse(readFileSync(join(payloadFolder(tool), `${name}.json`), 'utf8')),
    session_id: 'agent-one',
    ...fields,
  }
}

export const shellCall = (tool: string, fields = {}) =>
  payload(tool, tool === 'gemini' ? 'BeforeTool-run_shell_command' : 'PreToolUse-Bash', fields)

/** Runs the guard on one event. `reply` is null for silence. */
export function hook(sandbox: Sandbox, tool: string, event: object | string, env = {}) {
  const result = sandbox.run(['hook', tool], {
    env,
    input: typeof event === 'string' ? event : JSON.stringify(event),
  })
  return { ...result, reply: result.stdout ? JSON.parse(result.stdout) : null }
}

export function isDenied({ reply }) {
  return reply?.decision === 'deny' || reply?.hookSpecificOutput?.permissionDecision === 'deny'
}

export function guardLog(sandbox: Sandbox, name: 'findings' | 'leaks' | 'journal') {
  const path = join(sandbox.env.PERCH_HOME, 'logs', `${name}.jsonl`)
  return existsSync(path) ? jsonLines(readFileSync(path, 'utf8')) : []
}

/** Every byte in the data folder, the guard's own program aside. */
export function everythingStored(sandbox: Sandbox) {
  const paths = readdirSync(sandbox.env.PERCH_HOME, { recursive: true, encoding: 'utf8' }).map(
    (name) => join(sandbox.env.PERCH_HOME, name),
  )
  return paths
    .filter((path) => statSync(path).isFile() && !/\/bin\/[^/]+\.(cjs|cache)$/.test(path))
    .map((path) => readFileSync(path, 'latin1'))
    .join('\n')
}
