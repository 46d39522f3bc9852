import type { AgentTools } from '../tools'

export const tools: AgentTools = {
  shell: ['Bash', 'exec_command', 'shell'],
  patch: ['apply_patch'],
  edit: [],
  readOnly: [],
  loader: [],
  commandArguments: ['command', 'cmd'],
  folderArguments: ['workdir'],
}
