import type { AgentTools } from '../tools'

export const tools: AgentTools = {
  shell: ['Bash', 'exec_command', 'shell'],
  patch: ['apply_patch'],
  edit: [],
  readOnly: [],
  loader: [],
  ownVoice: ['update_plan', 'request_user_input'],
  commandArguments: ['command', 'cmd'],
  folderArguments: ['workdir'],
}
