import type { AgentTools } from '../tools'

const BUILT_IN = ['bash', 'read', 'write', 'edit', 'grep', 'find', 'ls']

/** pi has no MCP client. Any other tool comes from an extension, and is checked as a server's tool is. */
export const toolNameOf = (name: string) =>
  name === '' || BUILT_IN.includes(name) || name.startsWith('mcp_') ? name : `mcp__pi__${name}`

export const tools: AgentTools = {
  shell: ['bash'],
  patch: [],
  edit: ['write', 'edit'],
  readOnly: ['read', 'grep', 'find', 'ls'],
  loader: [],
  ownVoice: [],
  commandArguments: ['command'],
  folderArguments: [],
}
