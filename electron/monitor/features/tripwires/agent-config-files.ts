import { basename, dirname, join } from 'node:path'
import { parse as parseToml } from 'smol-toml'
import { AGENT_KINDS } from '#shared/agents/kinds'
import { fieldAt, isRecord } from '#shared/util/records'
import { withoutHooks } from '#electron/install/hook-entries'
import { valueAt } from '#electron/install/json-edit'
import { EMPTY, orEmpty } from '#electron/install/settings-file'
import { configFolder, hookFile } from '#electron/install/settings-places'
import { homeFolder, type Environment } from '#electron/platform/places'

const PROJECT_FILES = [
  ...['CLAUDE.md', 'CLAUDE.local.md', 'AGENTS.md', 'GEMINI.md', '.mcp.json'],
  ...['.claude/CLAUDE.md', '.claude/settings.json', '.claude/settings.local.json'],
  ...['.codex/hooks.json', '.codex/config.toml', '.gemini/settings.json'],
]
const INSTRUCTIONS = { 'claude-code': 'CLAUDE.md', codex: 'AGENTS.md', gemini: 'GEMINI.md' }

/** The files that steer agents. Those that do not exist are watched for appearing. */
export function steeringFiles(env: Environment, projects: string[]): string[] {
  return [
    ...AGENT_KINDS.flatMap((tool) => [
      hookFile(tool, env, null),
      join(configFolder(tool, env), INSTRUCTIONS[tool]),
    ]),
    join(configFolder('codex', env), 'config.toml'),
    join(env.CLAUDE_CONFIG_DIR || homeFolder(env), '.claude.json'),
    ...projects.flatMap((project) => PROJECT_FILES.map((name) => join(project, name))),
  ]
}

const STEERING_KEYS = [
  ...['hooks', 'hooksConfig', 'disableAllHooks', 'allowManagedHooksOnly', 'enabledPlugins'],
  ...['mcp', 'mcpServers', 'mcp_servers', 'enableAllProjectMcpServers', 'enabledMcpjsonServers'],
]

/** Claude Code rewrites this on every start, so its other changes are not even history. */
export const isScratchFile = (path: string) => basename(path) === '.claude.json'

export function isAgentSettings(path: string, env: Environment): boolean {
  const folder = dirname(path)
  const isAgentFolder =
    /^\.(?:claude|codex|gemini)$/.test(basename(folder)) ||
    AGENT_KINDS.some((tool) => configFolder(tool, env) === folder)
  return (
    isScratchFile(path) ||
    (isAgentFolder &&
      /^(?:settings(?:\.local)?\.json|hooks\.json|config\.toml)$/.test(basename(path)))
  )
}

/** With sorted keys and without empty parts, so that only a change of meaning shows. */
function canonical(value: unknown): unknown {
  if (Array.isArray(value)) return value.length > 0 ? value.map(canonical) : undefined
  if (!isRecord(value)) return value
  const entries = Object.keys(value)
    .sort()
    .map((key) => [key, canonical(value[key])])
    .filter(([, item]) => item !== undefined)
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}

const steeringKeysOf = (settings: unknown) =>
  Object.fromEntries(STEERING_KEYS.map((key) => [key, fieldAt(settings, key)]))

/**
 * Hooks, MCP servers and off-switches, as text; empty if there are none. Perch's own hook is left
 * out, since it is checked on its own. Settings that cannot be parsed count whole.
 */
export function steeringPart(path: string, text: string): string {
  try {
    const settings = path.endsWith('.toml')
      ? parseToml(text)
      : valueAt(withoutHooks(orEmpty(text), EMPTY), [])
    const projects = fieldAt(settings, 'projects')
    return (
      JSON.stringify(
        canonical({
          ...steeringKeysOf(settings),
          features: [
            fieldAt(settings, 'features', 'hooks'),
            fieldAt(settings, 'features', 'codex_hooks'),
          ].filter((value) => value !== undefined),
          projects: Object.fromEntries(
            Object.entries(isRecord(projects) ? projects : {}).map(([name, project]) => [
              name,
              steeringKeysOf(project),
            ]),
          ),
        }),
      ) ?? ''
    )
  } catch {
    return text
  }
}
