import type { AgentTools } from '../tools'

const BUILT_IN_WITH_UNDERSCORE = /^(?:apply_patch|plan_(?:enter|exit))$/

/** An MCP tool is called `SERVER_TOOL`. */
export const toolNameOf = (name: string) =>
  BUILT_IN_WITH_UNDERSCORE.test(name) ? name : name.replace(/^(?!mcp_)([^_]+)_(.+)$/, 'mcp__$1__$2')

export const tools: AgentTools = {
  shell: ['bash'],
  patch: ['apply_patch'],
  edit: ['write', 'edit', 'multiedit'],
  readOnly: [
    'read',
    'glob',
    'grep',
    'list',
    'webfetch',
    'websearch',
    'task',
    'skill',
    'todo*',
    'question',
  ],
  loader: [],
  ownVoice: ['skill', 'task', 'todo*', 'question'],
  commandArguments: ['command', 'patchText'],
  folderArguments: ['workdir'],
  renamedArguments: { filePath: 'file_path', oldString: 'old_string', newString: 'new_string' },
}
