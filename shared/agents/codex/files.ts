import type { AgentFiles, TranscriptLayout } from '../profile'

export const files: AgentFiles = {
  folderVariable: 'CODEX_HOME',
  folder: (env, home) => env.CODEX_HOME || `${home}/.codex`,
  user: (folder, _env, home) => ({
    hookFile: `${folder}/hooks.json`,
    settings: [`${folder}/hooks.json`, `${folder}/config.toml`],
    instructions: [`${folder}/AGENTS.md`, `${folder}/AGENTS.override.md`],
    mcp: [`${folder}/config.toml`],
    skills: [`${folder}/skills`, `${home}/.agents/skills`],
    commands: [`${folder}/prompts`],
    subagents: [`${folder}/agents`],
    plugins: [`${folder}/plugins/cache`],
  }),
  project: {
    hookFile: '.codex/hooks.json',
    settings: ['.codex/hooks.json', '.codex/config.toml'],
    instructions: ['AGENTS.md', 'AGENTS.override.md'],
    mcp: ['.codex/config.toml'],
    skills: ['.codex/skills', '.agents/skills'],
    commands: [],
    subagents: ['.codex/agents'],
    plugins: [],
  },
  managedSettings: {
    linux: '/etc/codex/requirements.toml',
    mac: '/etc/codex/requirements.toml',
    windows: 'C:\\ProgramData\\OpenAI\\Codex\\requirements.toml',
  },
  moreManagedSettings: (folder) => [`${folder}/managed_config.toml`],
  stateFiles: [],
}

/** `YEAR/MONTH/DAY/rollout-TIME-ID.jsonl`, compressed when it is old. A subagent's names its parent only inside. */
export const transcripts: TranscriptLayout = {
  folders: ['sessions', 'archived_sessions'],
  maxDepth: 4,
  sessionOf: () => null,
  partOf: (names) => (/^rollout-.*\.jsonl(?:\.zst)?$/.test(names.at(-1)!) ? 'main' : null),
}
