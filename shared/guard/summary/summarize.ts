import { parsePastCall, type Call } from '../call'
import type { GuardHost } from '../context'
import { isOwnShell } from '../tool-kinds'
import type { CallSummary } from './model'
import { OMITTED } from './parts'
import { summarizeShell, type ShellDisk } from './shell'
import { summarizeTool, type ToolCall, type ToolDisk } from './tool'

export type { CallSummary } from './model'

const MAX_LENGTH = 400
const MAX_LISTED = 20

/** Between words only: the masker might not know half of a value. */
function shortened(line: string): string {
  if (line.length <= MAX_LENGTH) return line
  return `${line.slice(0, line.lastIndexOf(' ', MAX_LENGTH - 2) + 1)}${OMITTED}`
}

const listed = (items: string[]) => [...new Set(items)].slice(0, MAX_LISTED)

function summarizeWith(
  tool: ToolCall,
  { programs }: Call,
  disk: (ShellDisk & ToolDisk) | null,
): CallSummary {
  const isCommandLine = isOwnShell(tool.toolName)
  const isShell = programs.length > 0
  const { summary, reads, writes, hosts } = isShell
    ? summarizeShell(programs, disk, isCommandLine)
    : summarizeTool(tool, disk)
  return {
    summary: shortened(isShell && !isCommandLine ? `${tool.toolName} ${summary}` : summary),
    reads: listed(reads),
    writes: listed(writes),
    hosts: listed(hosts),
  }
}

/**
 * What may be stored of a call. A word is kept for its kind: a program, a known subcommand, an option's name, a
 * path, a git ref, a host or a tool's name. Its place in the call or the disk says which it is, never its looks.
 */
export function summarize(
  tool: ToolCall & { cwd: string | null },
  call: Call,
  host: Pick<GuardHost, 'resolve' | 'exists'>,
): CallSummary {
  return summarizeWith(tool, call, {
    locate: (invocation, path) => call.locate(invocation, path),
    resolve: (path) => host.resolve(tool.cwd ?? '/', path),
    exists: (path) => host.exists(path),
  })
}

/** The same for a past call, by its text alone. Pass `call` if it has been parsed already. */
export function summarizePast(tool: ToolCall, call: Call = parsePastCall(tool)): CallSummary {
  return summarizeWith(tool, call, null)
}
