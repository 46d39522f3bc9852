import type { AgentFiles, TranscriptLayout } from '../profile'

const locations = (folder: string) => ({
  hookFile: `${folder}/hooks.json`,
  settings: [`${folder}/hooks.json`],
  instructions: [`${folder}/rules`],
  mcp: [`${folder}/mcp.json`],
  skills: [`${folder}/skills`],
  commands: [`${folder}/commands`],
  subagents: [`${folder}/agents`],
  plugins: [],
})

export const files: AgentFiles = {
  folderVariable: null,
  folder: (_env, home) => `${home}/.cursor`,
  user: locations,
  project: { ...locations('.cursor'), instructions: ['.cursor/rules', '.cursorrules'] },
  managedSettings: null,
  stateFiles: [],
}

/** `PROJECT/agent-transcripts/SESSION.jsonl`, or the same in a folder `SESSION` with its subagents. */
export const transcripts: TranscriptLayout = {
  folders: ['projects'],
  maxDepth: 5,
  sessionOf: (names) => names[2]?.replace(/\.jsonl$/, '') ?? null,
  partOf(names) {
    if (names[1] !== 'agent-transcripts' || !names.at(-1)!.endsWith('.jsonl')) return null
    return names.includes('subagents') ? 'subagent' : 'main'
  },
}
