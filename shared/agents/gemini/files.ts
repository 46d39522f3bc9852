import type { AgentFiles, TranscriptLayout } from '../profile'

export const files: AgentFiles = {
  folderVariable: 'GEMINI_CLI_HOME',
  folder: (env, home) => `${env.GEMINI_CLI_HOME || home}/.gemini`,
  user: (folder, env, home) => ({
    hookFile: `${folder}/settings.json`,
    settings: [`${folder}/settings.json`],
    instructions: [`${folder}/GEMINI.md`],
    mcp: [`${folder}/settings.json`],
    skills: [`${folder}/skills`, `${env.GEMINI_CLI_HOME || home}/.agents/skills`],
    commands: [`${folder}/commands`],
    subagents: [`${folder}/agents`],
    plugins: [`${folder}/extensions`],
  }),
  project: {
    hookFile: '.gemini/settings.json',
    settings: ['.gemini/settings.json'],
    instructions: ['GEMINI.md'],
    mcp: ['.gemini/settings.json'],
    skills: ['.gemini/skills', '.agents/skills'],
    commands: ['.gemini/commands'],
    subagents: ['.gemini/agents'],
    plugins: [],
  },
  managedSettings: {
    linux: '/etc/gemini-cli/settings.json',
    mac: '/Library/Application Support/GeminiCli/settings.json',
    windows: 'C:\\ProgramData\\gemini-cli\\settings.json',
  },
  moreManagedSettings: (folder, env) =>
    [
      `${folder}/system-defaults.json`,
      env.GEMINI_CLI_SYSTEM_SETTINGS_PATH,
      env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH,
    ].flatMap((path) => path || []),
  stateFiles: [],
}

/** `PROJECT/chats/session-TIME-ID.jsonl`, whose name has only the start of the id, and `PROJECT/chats/PARENT/ID.jsonl`. */
export const transcripts: TranscriptLayout = {
  folders: ['tmp'],
  maxDepth: 4,
  sessionOf: (names) => (names.length === 4 ? names[2]! : null),
  partOf(names) {
    if (names[1] !== 'chats' || !/\.jsonl?$/.test(names.at(-1)!)) return null
    return names.length === 3 ? 'main' : 'subagent'
  },
  projectFile: ([project]) => [project!, '.project_root'],
}
