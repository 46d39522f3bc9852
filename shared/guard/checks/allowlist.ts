import { allowlistFor, isInFullsendList, isListed } from '../allowlist'
import type { CheckContext } from '../context'
import type { HookEvent } from '../event'
import type { ListMode } from '../policy'
import type { Setting } from '../policy-source'
import type { Check, Example } from './check'

/** The strictest list that leaves this tool out. */
function listAgainst(
  event: HookEvent,
  { policy, fullsendAllowlist, host }: CheckContext,
): (Setting & { mode: ListMode }) | null {
  if (fullsendAllowlist !== undefined && !isInFullsendList(fullsendAllowlist, event.toolName))
    return { mode: 'enforce', setBy: 'fullsend-variable' }
  const project =
    event.project !== null && policy.projects.length > 0 ? host.resolve('/', event.project) : null
  const list = allowlistFor(policy, project)
  if (list.mode === 'off' || isListed(list, event.toolName)) return null
  return { mode: list.mode, setBy: 'allowlist', setIn: list.folder }
}

const unlisted =
  (mode: ListMode, verdict: string): Check['find'] =>
  ({ event, tool }, context) => {
    const list = listAgainst(event, context)
    if (list?.mode !== mode) return []
    const subject = tool ? `Tool '${tool}'` : 'A tool without a name'
    return [
      {
        detail: `${subject} ${verdict}`,
        refusal: `Perch blocked this call. ${subject} is not in the allowlist.`,
        tool: tool && tool === event.toolName ? tool : undefined,
        setBy: list.setBy,
        setIn: list.setIn,
      },
    ]
  }

const onlyReadAllowed = (mode: ListMode, tool: string): Example => ({
  tool,
  input: {},
  policy: { allowlist: { mode, tools: ['Read'] } },
})

export const allowlistChecks: Check[] = [
  {
    id: 'tool_blocked',
    scanner: 'perch_allowlist',
    severity: 'critical',
    response: 'block',
    explanation: {
      title: 'Tool is not on the allowlist',
      meaning: 'The agent called a tool that it has not been allowed to use.',
      advice:
        'If the task needs the tool, add it to the allowlist. If not, find out why the agent wanted it.',
    },
    examples: {
      hits: [onlyReadAllowed('enforce', 'WebFetch')],
      passes: [onlyReadAllowed('enforce', 'Read'), onlyReadAllowed('watch', 'WebFetch')],
    },
    find: unlisted('enforce', 'blocked by allowlist'),
  },
  {
    id: 'tool_unlisted',
    scanner: 'perch_allowlist',
    severity: 'low',
    response: 'record',
    explanation: {
      title: 'Tool would be blocked',
      meaning:
        'The agent called a tool that is not on the allowlist. The list is in watch-only mode, so the call went ahead.',
      advice: 'If the task needs the tool, add it to the list before you enforce it.',
    },
    examples: {
      hits: [onlyReadAllowed('watch', 'WebFetch')],
      passes: [onlyReadAllowed('watch', 'Read'), onlyReadAllowed('off', 'WebFetch')],
    },
    find: unlisted('watch', 'is not in the allowlist (watch only)'),
  },
]
