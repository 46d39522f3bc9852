import { fieldAt } from '#shared/util/records'

/** The common settings only. Claude Code has many more, and checks their inner parts too. */
const TYPES = {
  string: 'model apiKeyHelper outputStyle language permissions.defaultMode',
  number: 'cleanupPeriodDays',
  boolean:
    'includeCoAuthoredBy disableAllHooks enableAllProjectMcpServers alwaysThinkingEnabled respectGitignore',
  object: 'env permissions statusLine sandbox enabledPlugins attribution',
  list: 'permissions.allow permissions.deny permissions.ask permissions.additionalDirectories enabledMcpjsonServers disabledMcpjsonServers',
}

const typeOf = (value: unknown) =>
  Array.isArray(value) ? 'list' : value === null ? 'null' : typeof value

/** One setting of the wrong type makes Claude Code drop every hook in the file. */
export function mistypedSetting(settings: unknown): string | undefined {
  return Object.entries(TYPES)
    .flatMap(([type, names]) =>
      names
        .split(' ')
        .filter(
          (name) => ![type, 'undefined'].includes(typeOf(fieldAt(settings, ...name.split('.')))),
        ),
    )
    .at(0)
}
