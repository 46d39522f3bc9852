import type { AgentTools } from '../tools'

export const tools: AgentTools = {
  shell: ['run_shell_command'],
  patch: [],
  edit: ['replace', 'write_file'],
  readOnly: [
    'read_*',
    'grep_search',
    'search_file_content',
    'glob',
    'list_directory',
    'write_todos',
  ],
  loader: [],
  ownVoice: ['activate_skill', 'write_todos', 'ask_user', 'save_memory'],
  commandArguments: ['command'],
  folderArguments: ['dir_path'],
}
