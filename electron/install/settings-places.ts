import { join } from 'node:path'
import type { AgentKind } from '#shared/agents/kinds'
import { claudeFolder, dataFolder, homeFolder, type Environment } from '../platform/places'

export function configFolder(tool: AgentKind, env: Environment): string {
  if (tool === 'claude-code') return claudeFolder(env)
  if (tool === 'codex') return env.CODEX_HOME || join(homeFolder(env), '.codex')
  return join(env.GEMINI_CLI_HOME || homeFolder(env), '.gemini')
}

/** The hook names a path on this machine, so Claude Code's goes in the file that is not committed. */
const PROJECT_FILES: Record<AgentKind, string> = {
  'claude-code': '.claude/settings.local.json',
  codex: '.codex/hooks.json',
  gemini: '.gemini/settings.json',
}

export function hookFile(tool: AgentKind, env: Environment, project: string | null): string {
  if (project !== null) return join(project, PROJECT_FILES[tool])
  return join(configFolder(tool, env), tool === 'codex' ? 'hooks.json' : 'settings.json')
}

export const installsPath = (env: Environment) => join(dataFolder(env), 'installs.json')
