/** What a tool does, as far as the guard cares. */
export const TOOL_KINDS = ['shell', 'patch', 'edit', 'readOnly', 'loader'] as const
export type ToolKind = (typeof TOOL_KINDS)[number]

/** An agent's built-in tools. In a name, `*` stands for any text. */
export interface AgentTools {
  /** They run a command line. */
  shell: string[]
  /** They apply a patch, which comes as their command. */
  patch: string[]
  /** They write a file. Their results carry all of it, and the model is shown little or none. */
  edit: string[]
  /** They change no file, or only pass a message on. */
  readOnly: string[]
  /** They only load MCP tools, so an allowlist that names one of those must let them through. */
  loader: string[]
  /** Their results are the agent's own words or the user's, and so no injection. */
  ownVoice: string[]
  /** The arguments that hold a shell tool's command, and the folder that it runs in. */
  commandArguments: string[]
  folderArguments: string[]
  /** The file tools' arguments that Claude Code, whose names the checks use, calls something else. */
  renamedArguments?: Record<string, string>
}
