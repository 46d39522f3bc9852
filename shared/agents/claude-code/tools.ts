import type { AgentTools } from '../tools'

export const tools: AgentTools = {
  shell: ['Bash', 'Monitor'],
  patch: [],
  edit: ['Edit', 'MultiEdit', 'Write', 'NotebookEdit'],
  readOnly: ['Read', 'Grep', 'Glob', 'Agent', 'Task*', 'TodoWrite', 'AskUserQuestion', 'Web*'],
  loader: ['ToolSearch'],
  ownVoice: [
    'Skill',
    'SlashCommand',
    'TodoWrite',
    'AskUserQuestion',
    '*PlanMode',
    'ToolSearch',
    'Agent',
    'Task',
    'TaskCreate',
    'TaskUpdate',
  ],
  commandArguments: ['command'],
  folderArguments: [],
}
