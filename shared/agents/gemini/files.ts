import type { AgentFiles } from '../profile'

export const files: AgentFiles = {
  folderVariable: 'GEMINI_CLI_HOME',
  folder: (env, home) => `${env.GEMINI_CLI_HOME || home}/.gemini`,
  user: (folder, env, home) => ({
    hookFile: `${folder}/settings.json`,
    settings: [`${folder}/settings.json`],
    instructions: [`${folder}/GEMINI.md`],
    mcp: [`${folder}/settings.json`],
    skills: [`${folder}/skills`, `${env.GEMINI_CLI_HOME || home}/.agents/skills`],
  }),
  project: {
    hookFile: '.gemini/settings.json',
    settings: ['.gemini/settings.json'],
    instructions: ['GEMINI.md'],
    mcp: ['.gemini/settings.json'],
    skills: ['.gemini/skills', '.agents/skills'],
  },
  managedSettings: null,
  stateFiles: [],
}
