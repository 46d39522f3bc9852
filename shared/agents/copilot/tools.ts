import type { AgentTools } from '../tools'

/** Its hooks give some tools Claude Code's names, while its transcripts keep these. */
const HOOK_NAMES = new Map(
  Object.entries({
    bash: 'Bash',
    view: 'Read',
    create: 'Write',
    edit: 'Edit',
    grep: 'Grep',
    glob: 'Glob',
    web_fetch: 'WebFetch',
    web_search: 'WebSearch',
    task: 'Agent',
  }),
)

/** Only an MCP tool has a hyphen in its name, after its server's. */
export const toolNameOf = (name: string) =>
  HOOK_NAMES.get(name) ?? name.replace(/^(?!mcp_)(.+)-([^-]+)$/, 'mcp__$1__$2')

export const tools: AgentTools = {
  shell: ['Bash', 'powershell', 'write_bash', 'write_powershell'],
  patch: ['apply_patch'],
  edit: ['Write', 'Edit'],
  readOnly: ['Read', 'list_bash', 'stop_bash', 'list_agents', 'report_intent', 'skill', 'sql'],
  loader: [],
  ownVoice: ['skill', 'ask_user', 'report_intent', 'fetch_copilot_cli_documentation'],
  commandArguments: ['command', 'input'],
  folderArguments: [],
  renamedArguments: { file_text: 'content', old_str: 'old_string', new_str: 'new_string' },
}
