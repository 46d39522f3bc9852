import { execFile } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { AGENT_KINDS, AGENTS, callEventOf } from '#shared/agents/kinds'
import type { Random } from '#shared/util/random'
import { APP_FILES } from '#electron/platform/app-files'

const PROJECTS = [
  { project: 'billing-api', branch: 'fix-tax' },
  { project: 'storefront', branch: 'main' },
  { project: 'infra', branch: 'upgrade-dns' },
]

/** Each call ends when the guard has answered. The guard only judges it: nothing is ever run. */
export interface GuardedAgent {
  callTool(): Promise<void>
  callShell(command: string, signal: AbortSignal): Promise<void>
  /** Reports a file's content in the form of Claude Code's Read tool. */
  readFile(path: string, content: string): Promise<void>
}

/** Made-up sessions whose events go through the real guard, so that halting one really shows. */
export function guardedAgents(folder: string, dataFolder: string, random: Random): GuardedAgent[] {
  return AGENT_KINDS.map((kind, index) => {
    const { project, branch } = PROJECTS[index % PROJECTS.length]!
    const { shell, patch, edit, readOnly } = AGENTS[kind].tools
    const tools = [...shell, ...patch, ...edit, ...readOnly].filter((name) => !name.includes('*'))
    const cwd = join(folder, 'projects', project)
    mkdirSync(join(cwd, '.git'), { recursive: true })
    writeFileSync(join(cwd, '.git', 'HEAD'), `ref: refs/heads/${branch}\n`)
    const session = { session_id: random.uuid(), cwd, hook_event_name: callEventOf(kind) }
    const send = (event: object, signal?: AbortSignal) =>
      new Promise<void>((resolve) => {
        const guard = execFile(
          process.execPath,
          [APP_FILES.guard, kind],
          { env: { PERCH_HOME: dataFolder, ELECTRON_RUN_AS_NODE: '1' }, signal },
          () => resolve(),
        )
        guard.stdin?.on('error', () => {}).end(JSON.stringify({ ...session, ...event }))
      })
    return {
      callTool: () => send({ tool_name: random.pick(tools), tool_input: {} }),
      callShell: (command, signal) =>
        send({ tool_name: shell[0], tool_input: { command } }, signal),
      readFile: (filePath, content) =>
        send({
          hook_event_name: 'PostToolUse',
          tool_name: 'Read',
          tool_input: { file_path: filePath },
          tool_response: { type: 'text', file: { filePath, content, startLine: 1 } },
        }),
    }
  })
}
