import type { AgentFiles, TranscriptLayout } from '../profile'

const locations = (folder: string) => ({
  hookFile: `${folder}/extensions/perch.js`,
  settings: [`${folder}/extensions/perch.js`, `${folder}/settings.json`],
  instructions: [`${folder}/AGENTS.md`, `${folder}/SYSTEM.md`, `${folder}/APPEND_SYSTEM.md`],
  mcp: [],
  skills: [`${folder}/skills`],
  commands: [`${folder}/prompts`],
  subagents: [],
  plugins: [],
  hookFolders: [`${folder}/extensions`],
})

export const files: AgentFiles = {
  folderVariable: 'PI_CODING_AGENT_DIR',
  folder: (env, home) => env.PI_CODING_AGENT_DIR || `${home}/.pi/agent`,
  user: locations,
  project: {
    ...locations('.pi'),
    instructions: ['AGENTS.md', '.pi/SYSTEM.md', '.pi/APPEND_SYSTEM.md'],
  },
  managedSettings: null,
  stateFiles: [],
}

/** `PROJECT/TIME_SESSION.jsonl` */
export const transcripts: TranscriptLayout = {
  folders: ['sessions'],
  maxDepth: 2,
  sessionOf: ([, name = '']) => /_(.+)\.jsonl$/.exec(name)?.[1] ?? null,
  partOf: (names) => (names.length === 2 && names[1]!.endsWith('.jsonl') ? 'main' : null),
}
