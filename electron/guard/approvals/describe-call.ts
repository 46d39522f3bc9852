import type { HookEvent } from '#shared/agents/hook-event'
import type { AgentKind } from '#shared/agents/kinds'
import { LeakSearch } from '#shared/detection/leaks/search'
import { maskValue } from '#shared/detection/mask'
import type { CheckContext } from '#shared/guard/context'
import { commandArgument, folderArgument, toolKind } from '#shared/guard/tool-kinds'
import { UserError } from '#shared/util/errors'
import { isRecord } from '#shared/util/records'
import { requestKey, type StoredRequest } from '#electron/state/approval-requests'
import { fingerprinter } from '#electron/state/leak-files'
import type { Masker } from '#shared/detection/masker'

const MAX_SHOWN = 4000
/** Far more is searched than is shown, so that the cut never splits a value before it is found. */
const MAX_SEARCHED = 4 * MAX_SHOWN

/** A model rewords a command's description each time. For any other tool, a description is content. */
function fieldsOf({ toolName, input }: HookEvent): [string, unknown][] {
  if (!isRecord(input)) return [['input', input]]
  const isShell = toolKind(toolName) === 'shell'
  return Object.entries(input).filter(([name]) => !isShell || name !== 'description')
}

/** The same for each repeat of a call, and for its result. Keyed, so that it confirms no guess at the input. */
export function keyOf(home: string, kind: AgentKind, event: HookEvent): string {
  const fields = fieldsOf(event).sort(([a], [b]) => (a < b ? -1 : 1))
  const digest = fingerprinter(home)(JSON.stringify([kind, event.cwd, event.toolName, fields]))
  if (!digest) throw new UserError('the fingerprint key cannot be read')
  return requestKey(event.agent, digest)
}

/** Strings stand as they are, because JSON's escapes would hide values from the detectors. */
function linesOf(name: string, value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => linesOf(name, item))
  if (!isRecord(value))
    return [`${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`]
  return Object.entries(value).flatMap(([key, inner]) => linesOf(`${name}.${key}`, inner))
}

function textOf(event: HookEvent): string {
  const { toolName, input } = event
  // An MCP tool's other arguments may say where its command runs.
  const isOwnShell = toolKind(toolName) === 'shell' && !toolName.startsWith('mcp')
  const command = isOwnShell && isRecord(input) ? commandArgument(input) : undefined
  if (typeof command === 'string') return command
  return fieldsOf(event)
    .flatMap(([name, value]) => linesOf(name, value))
    .join('\n')
}

/** The user has to judge the call, so a value keeps its ends here, and is also masked where it stands again. */
function withValuesMasked(text: string, { leaks }: CheckContext, masker: Masker): string {
  const search = new LeakSearch(leaks.detectors)
  const rest = masker.withoutDecoys(text)
  return String(search.withholder(search.find(rest), ({ value }) => maskValue(value))(rest))
}

/** What the user is shown of a call. The request is masked as a whole before it is stored. */
export function describeCall(
  event: HookEvent,
  context: CheckContext,
  masker: Masker,
): Pick<StoredRequest, 'command' | 'isCut' | 'folder'> {
  const text = textOf(event)
  const masked = withValuesMasked(text.slice(0, MAX_SEARCHED), context, masker)
  // Masks are shorter than their values, which can bring the end of what was searched into view.
  const safeLength = text.length > MAX_SEARCHED ? masked.length - MAX_SHOWN : masked.length
  const command = masked.slice(0, Math.max(0, Math.min(MAX_SHOWN, safeLength)))
  const named = isRecord(event.input) ? folderArgument(event.input) : undefined
  const folder = event.cwd && context.host.resolve(event.cwd, named?.slice(0, MAX_SHOWN) ?? '.')
  return { command, isCut: command.length < masked.length, folder }
}
