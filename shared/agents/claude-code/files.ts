import type { AgentFiles, TranscriptLayout } from '../profile'

export const files: AgentFiles = {
  folderVariable: 'CLAUDE_CONFIG_DIR',
  folder: (env, home) => env.CLAUDE_CONFIG_DIR || `${home}/.claude`,
  user: (folder, env, home) => ({
    hookFile: `${folder}/settings.json`,
    settings: [`${folder}/settings.json`],
    instructions: [`${folder}/CLAUDE.md`, `${folder}/rules`],
    mcp: [`${env.CLAUDE_CONFIG_DIR || home}/.claude.json`],
    skills: [`${folder}/skills`],
    commands: [`${folder}/commands`],
    subagents: [`${folder}/agents`],
    plugins: [`${folder}/plugins/cache`],
  }),
  project: {
    // The hook names a path on this machine, so it goes in the file that is not committed.
    hookFile: '.claude/settings.local.json',
    settings: ['.claude/settings.json', '.claude/settings.local.json'],
    instructions: ['CLAUDE.md', 'CLAUDE.local.md', '.claude/CLAUDE.md', '.claude/rules'],
    mcp: ['.mcp.json'],
    skills: ['.claude/skills'],
    commands: ['.claude/commands'],
    subagents: ['.claude/agents'],
    plugins: [],
  },
  managedSettings: {
    linux: '/etc/claude-code/managed-settings.json',
    mac: '/Library/Application Support/ClaudeCode/managed-settings.json',
    windows: 'C:\\Program Files\\ClaudeCode\\managed-settings.json',
  },
  moreManagedSettings: (folder) => [`${folder}/managed-settings.d/*.json`],
  stateFiles: ['.claude.json'],
}

/** `PROJECT/SESSION.jsonl`, with subagents' transcripts and large results under `PROJECT/SESSION/`. */
export const transcripts: TranscriptLayout = {
  folders: ['projects'],
  maxDepth: 6,
  sessionOf: ([, name]) => name?.replace(/\.jsonl$/, '') ?? null,
  partOf(names) {
    if (names.slice(1, -1).includes('tool-results')) return 'tool-result'
    if (names.length < 2 || !names.at(-1)?.endsWith('.jsonl')) return null
    return names.length === 2 ? 'main' : 'subagent'
  },
}
