import type { AgentTools } from '../tools'

export const tools: AgentTools = {
  shell: ['Bash', 'Monitor'],
  patch: [],
  edit: ['Edit', 'MultiEdit', 'Write', 'NotebookEdit'],
  readOnly: ['Read', 'Grep', 'Glob', 'Agent', 'Task*', 'TodoWrite', 'AskUserQuestion', 'Web*'],
  loader: ['ToolSearch'],
  commandArguments: ['command'],
  folderArguments: [],
}
