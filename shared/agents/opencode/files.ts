import type { AgentFiles, TranscriptLayout } from '../profile'

const configIn = (folder: string) => [`${folder}opencode.json`, `${folder}opencode.jsonc`]

/** It reads each of these folders under its name in the singular too. */
const locations = (folder: string) => ({
  hookFile: `${folder}/plugins/perch.js`,
  settings: [`${folder}/plugins/perch.js`, ...configIn(`${folder}/`)],
  instructions: [`${folder}/AGENTS.md`],
  mcp: configIn(`${folder}/`),
  skills: [`${folder}/skills`, `${folder}/skill`],
  commands: [`${folder}/commands`, `${folder}/command`],
  subagents: [`${folder}/agents`, `${folder}/agent`],
  plugins: [],
  hookFolders: [`${folder}/plugins`, `${folder}/plugin`],
})

const inProject = locations('.opencode')

export const files: AgentFiles = {
  folderVariable: 'XDG_CONFIG_HOME',
  folder: (env, home) => `${env.XDG_CONFIG_HOME || `${home}/.config`}/opencode`,
  user: locations,
  project: {
    ...inProject,
    settings: [...inProject.settings, ...configIn('')],
    instructions: ['AGENTS.md'],
  },
  managedSettings: null,
  stateFiles: [],
}

/** One database. Its other tables hold accounts and credentials, and are never read. */
export const transcripts: TranscriptLayout = {
  folders: ['opencode'],
  parent: (env, home) => env.XDG_DATA_HOME || `${home}/.local/share`,
  maxDepth: 1,
  sessionOf: () => null,
  partOf: ([name]) => (name === 'opencode.db' ? 'main' : null),
  queries: {
    sessions: `
      SELECT s.id, s.parent_id AS parent, s.time_created AS created,
        sum(octet_length(p.data)) AS size, max(p.time_updated) AS modified
      FROM session s JOIN part p ON p.session_id = s.id GROUP BY s.id`,
    lines: `
      SELECT json_object('id', p.id, 'time', p.time_created, 'session', s.id, 'parent', s.parent_id,
        'cwd', s.directory, 'speaker', m.data ->> 'role', 'part', iif(json_valid(p.data), json(p.data), NULL))
      FROM part p JOIN message m ON m.id = p.message_id JOIN session s ON s.id = p.session_id
      WHERE s.id = ? ORDER BY p.time_created, p.id`,
  },
}
