import type { AgentFiles } from '../profile'

export const files: AgentFiles = {
  folderVariable: 'CODEX_HOME',
  folder: (env, home) => env.CODEX_HOME || `${home}/.codex`,
  user: (folder, _env, home) => ({
    hookFile: `${folder}/hooks.json`,
    settings: [`${folder}/hooks.json`, `${folder}/config.toml`],
    instructions: [`${folder}/AGENTS.md`],
    mcp: [`${folder}/config.toml`],
    skills: [`${folder}/skills`, `${home}/.agents/skills`],
  }),
  project: {
    hookFile: '.codex/hooks.json',
    settings: ['.codex/hooks.json', '.codex/config.toml'],
    instructions: ['AGENTS.md'],
    mcp: ['.codex/config.toml'],
    skills: ['.codex/skills', '.agents/skills'],
  },
  managedSettings: null,
  stateFiles: [],
}
