import type { AgentFiles, TranscriptLayout } from '../profile'

export const files: AgentFiles = {
  folderVariable: 'COPILOT_HOME',
  folder: (env, home) => env.COPILOT_HOME || `${home}/.copilot`,
  user: (folder) => ({
    hookFile: `${folder}/hooks/perch.json`,
    settings: [`${folder}/hooks/perch.json`, `${folder}/settings.json`],
    instructions: [`${folder}/copilot-instructions.md`],
    mcp: [`${folder}/mcp-config.json`],
    skills: [`${folder}/skills`],
    commands: [],
    subagents: [`${folder}/agents`],
    plugins: [`${folder}/installed-plugins`],
    hookFolders: [`${folder}/hooks`],
  }),
  project: {
    hookFile: '.github/hooks/perch.json',
    settings: [
      '.github/hooks/perch.json',
      '.github/copilot/settings.json',
      '.github/copilot/settings.local.json',
    ],
    instructions: ['.github/copilot-instructions.md', '.github/instructions'],
    mcp: ['.github/mcp.json'],
    skills: ['.github/skills'],
    commands: [],
    subagents: ['.github/agents'],
    plugins: [],
    hookFolders: ['.github/hooks'],
  },
  managedSettings: null,
  stateFiles: [],
}

/** `SESSION/events.jsonl` */
export const transcripts: TranscriptLayout = {
  folders: ['session-state'],
  maxDepth: 2,
  sessionOf: ([session]) => session ?? null,
  partOf: (names) => (names.length === 2 && names[1] === 'events.jsonl' ? 'main' : null),
}
