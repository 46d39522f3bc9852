import { execFile } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { AgentKind } from '#shared/agents/kinds'
import type { Random } from '#shared/util/random'
import { APP_FILES } from '#electron/platform/app-files'

const CAST: { tool: AgentKind; project: string; branch: string; call: string; tools: string[] }[] =
  [
    {
      tool: 'claude-code',
      project: 'billing-api',
      branch: 'fix-tax',
      call: 'PreToolUse',
      tools: ['Read', 'Edit', 'Bash', 'Grep'],
    },
    {
      tool: 'codex',
      project: 'storefront',
      branch: 'main',
      call: 'PreToolUse',
      tools: ['Bash', 'apply_patch'],
    },
    {
      tool: 'gemini',
      project: 'infra',
      branch: 'upgrade-dns',
      call: 'BeforeTool',
      tools: ['read_file', 'run_shell_command'],
    },
  ]

/** Made-up sessions whose events go through the real guard, so that halting one really shows. */
export function guardedAgents(
  folder: string,
  dataFolder: string,
  random: Random,
): (() => Promise<void>)[] {
  return CAST.map(({ tool, project, branch, call, tools }) => {
    const cwd = join(folder, 'projects', project)
    mkdirSync(join(cwd, '.git'), { recursive: true })
    writeFileSync(join(cwd, '.git', 'HEAD'), `ref: refs/heads/${branch}\n`)
    const session = { session_id: random.uuid(), cwd, hook_event_name: call, tool_input: {} }
    return () =>
      new Promise((resolve) => {
        const guard = execFile(
          process.execPath,
          [APP_FILES.guard, tool],
          { env: { PERCH_HOME: dataFolder, ELECTRON_RUN_AS_NODE: '1' } },
          () => resolve(),
        )
        guard.stdin
          ?.on('error', () => {})
          .end(JSON.stringify({ ...session, tool_name: random.pick(tools) }))
      })
  })
}
