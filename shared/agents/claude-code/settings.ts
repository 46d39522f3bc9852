import { fieldAt, isRecord } from '#shared/util/records'
import type { SettingsFormat } from '../profile'
import {
  ANY_COMMAND,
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
  hookFormat: {
    entry: ({ command, phase, timeoutSeconds, platform }) => ({
      type: 'command',
      command,
      // Claude Code would otherwise choose Git Bash where there is one.
      ...(platform === 'windows' && { shell: 'powershell' }),
      timeout: timeoutSeconds,
      ...(capabilities.failsClosedIn.includes(phase) && { onFailure: 'block' }),
    }),
  },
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

  loosenings: [
    ...[
      'apiKeyHelper',
      'statusLine.command',
      'fileSuggestion.command',
      'otelHeadersHelper',
      'awsAuthRefresh',
      'awsCredentialExport',
    ].map((setting) => ({ setting, holds: 'command' as const })),
    ...[
      'ANTHROPIC_BASE_URL',
      'ANTHROPIC_BEDROCK_BASE_URL',
      'ANTHROPIC_VERTEX_BASE_URL',
      'HTTPS_PROXY',
      'HTTP_PROXY',
      'OTEL_EXPORTER_OTLP_ENDPOINT',
    ].map((name) => ({ setting: `env.${name}`, holds: 'url' as const })),
    ...['NODE_OPTIONS', 'BASH_ENV', 'LD_PRELOAD', 'CLAUDE_CODE_SHELL_PREFIX'].map((name) => ({
      setting: `env.${name}`,
      holds: 'command' as const,
      when: /[/\\]|--(?:require|import)/,
    })),
    { setting: 'permissions.defaultMode', holds: 'word', when: /^bypassPermissions$/ },
    {
      setting: 'permissions.allow',
      holds: 'word',
      when: new RegExp(
        String.raw`^(?:\*|mcp__\*|(?:Bash|PowerShell)(?:\((?::?\*|${ANY_COMMAND}[: ]?\*)\))?|(?:Edit|Write)(?:\((?:\*|(?:\/\/|~\/)\*\*)\))?)$`,
      ),
    },
    { setting: 'permissions.additionalDirectories', holds: 'word', when: /^(?:\/|~\/?)$/ },
    { setting: 'enableAllProjectMcpServers', holds: 'word', when: /^true$/ },
    { setting: 'skipDangerousModePermissionPrompt', holds: 'word', when: /^true$/ },
  ],

  trust: null,
}
