import { fieldAt, isRecord } from '#shared/util/records'
import type { SettingsFormat } from '../profile'
import {
  isTurnedOn,
  NOT_STRICT_JSON,
  parseStrictJson,
  pickSettings,
  settingAt,
} from '../settings-helpers'
import { capabilities } from './capabilities'

/** The common settings only. Claude Code has many more, and checks their inner parts too. */
const TYPES = {
  string: 'model apiKeyHelper outputStyle language permissions.defaultMode',
  number: 'cleanupPeriodDays',
  boolean:
    'includeCoAuthoredBy disableAllHooks enableAllProjectMcpServers alwaysThinkingEnabled respectGitignore',
  object: 'env permissions statusLine sandbox enabledPlugins attribution',
  list: 'permissions.allow permissions.deny permissions.ask permissions.additionalDirectories enabledMcpjsonServers disabledMcpjsonServers',
}

const WATCHED_KEYS = [
  'hooks',
  'disableAllHooks',
  'allowManagedHooksOnly',
  'enabledPlugins',
  'mcpServers',
  'enableAllProjectMcpServers',
  'enabledMcpjsonServers',
]

const typeOf = (value: unknown) =>
  Array.isArray(value) ? 'list' : value === null ? 'null' : typeof value

/** One setting of the wrong type makes Claude Code drop every hook in the file. */
function mistypedSetting(content: unknown): string | undefined {
  return Object.entries(TYPES)
    .flatMap(([type, names]) =>
      names
        .split(' ')
        .filter((name) => ![type, 'undefined'].includes(typeOf(settingAt(content, name)))),
    )
    .at(0)
}

export const settings: SettingsFormat = {
  entry: ({ command, phase, timeoutSeconds, platform }) => ({
    type: 'command',
    command,
    // Claude Code would otherwise choose Git Bash where there is one.
    ...(platform === 'windows' && { shell: 'powershell' }),
    timeout: timeoutSeconds,
    ...(capabilities.failsClosedIn.includes(phase) && { onFailure: 'block' }),
  }),
  windowsShell: 'powershell',

  offSwitches: [
    { setting: 'disableAllHooks', isOff: (value) => value === true },
    { setting: 'allowManagedHooksOnly', isOff: (value) => value === true },
    {
      setting: 'strictPluginOnlyCustomization',
      isOff: (value) => value === true || (Array.isArray(value) && value.includes('hooks')),
    },
    ...['CLAUDE_CODE_SAFE_MODE', 'CLAUDE_CODE_SIMPLE'].map((variable) => ({
      setting: `env.${variable}`,
      variable,
      isOff: isTurnedOn,
    })),
  ],
  offSwitchWords:
    /disableAllHooks|allowManagedHooksOnly|strictPluginOnly|CLAUDE_CODE_(?:SAFE_MODE|SIMPLE)\b/,

  whyIgnored(text) {
    const content = parseStrictJson(text)
    if (!content) return NOT_STRICT_JSON
    const mistyped = mistypedSetting(content)
    return mistyped ? `a "${mistyped}" of the wrong type` : null
  },

  watchedPart(content) {
    // .claude.json holds the same keys once more for each project.
    const projects = fieldAt(content, 'projects')
    const entries = Object.entries(isRecord(projects) ? projects : {})
    return {
      ...pickSettings(content, WATCHED_KEYS),
      projects: Object.fromEntries(
        entries.map(([path, project]) => [path, pickSettings(project, WATCHED_KEYS)]),
      ),
    }
  },

  trust: null,
}
