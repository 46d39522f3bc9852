import { AGENT_PROFILES } from '../agents/kinds'
import { TOOL_KINDS, type ToolKind } from '../agents/tools'
import { matchesPattern } from '../util/wildcards'

// One agent can run another's hook, so every agent's names count whoever the caller is.
const ALL_TOOLS = AGENT_PROFILES.map(({ tools }) => tools)
/** For the tools of MCP servers, and of agents that have no profile. */
const RUNS_COMMANDS = /shell|bash|exec|command|terminal/i

export function toolKind(name: string): ToolKind | undefined {
  const known = TOOL_KINDS.find((kind) =>
    ALL_TOOLS.some((tools) => tools[kind].some((pattern) => matchesPattern(pattern, name))),
  )
  return known ?? (RUNS_COMMANDS.test(name) ? 'shell' : undefined)
}

/** False for a tool that only its name suggests to run commands. */
export const isOwnShell = (name: string) => ALL_TOOLS.some(({ shell }) => shell.includes(name))

export function changesNothing(name: string): boolean {
  const kind = toolKind(name)
  return kind === 'readOnly' || kind === 'loader'
}

export function commandArgument(input: Record<string, unknown>): unknown {
  const names = ALL_TOOLS.flatMap((tools) => tools.commandArguments)
  return names.map((name) => input[name]).find((value) => value !== undefined && value !== null)
}

export function folderArgument(input: Record<string, unknown>): string | undefined {
  const names = [...ALL_TOOLS.flatMap((tools) => tools.folderArguments), 'cwd']
  return names.map((name) => input[name]).find((value) => typeof value === 'string')
}

const RENAMED = new Map(ALL_TOOLS.flatMap((tools) => Object.entries(tools.renamedArguments ?? {})))

/** A file tool's arguments by the names that the checks know. */
export function commonArguments(input: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(input).map(([name, value]) => [RENAMED.get(name) ?? name, value]),
  )
}
