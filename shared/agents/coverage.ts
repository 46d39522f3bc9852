import { AGENT_KINDS, AGENTS, type AgentKind } from './kinds'
import type { Capabilities } from './profile'

const NOT_PREVENTED = 'Reported, but not prevented'

function successfulResult({ withholdsResult }: Capabilities): string {
  if (typeof withholdsResult === 'string') return `Withheld for ${withholdsResult}`
  return withholdsResult ? 'Withheld' : NOT_PREVENTED
}

function failedResult({ withholdsFailure, endsTurn }: Capabilities): string {
  if (withholdsFailure) return 'Withheld'
  return endsTurn
    ? 'Reported, and the turn ends. The model sees it if the session goes on'
    : NOT_PREVENTED
}

function halt({ refusesPrompt, endsTurn }: Capabilities): string {
  const refused = refusesPrompt ? 'Calls and prompts refused' : 'Calls refused'
  return endsTurn ? `${refused}, turn ended` : `${refused}; the turn goes on`
}

const ROWS: [label: string, cell: (agent: Capabilities) => string | null][] = [
  ['A call holds a decoy, or the allowlist leaves out its tool', () => 'Blocked'],
  ['A successful result holds a decoy', successfulResult],
  ['A failed result holds a decoy', failedResult],
  [
    'A prompt, or a file that it names, holds a decoy',
    (agent) => (agent.refusesPrompt ? 'Prompt refused' : NOT_PREVENTED),
  ],
  [
    'A change of settings removes the hook',
    (agent) =>
      agent.vetoesSettingsChange
        ? 'Reported, and the running session keeps the hook'
        : NOT_PREVENTED,
  ],
  ['Output is longer than 30,000 characters', ({ notes }) => notes.largeOutput],
  ['A command still runs when its tool returns', ({ notes }) => notes.runningCommand],
  [
    'The hook times out before a call',
    (agent) => (agent.failsClosedIn.includes('call') ? 'Blocked' : 'The tool runs'),
  ],
  ['A call needs approval, and gets no answer in Perch', ({ notes }) => notes.ownPrompt],
  ['You halt the agent', halt],
  ['Perch can terminate the agent', ({ notes }) => notes.terminate],
]

export const UNTRIED = 'Not yet tried on the real program'

/** What happens in each case, for one agent. */
export const coverageOf = (kind: AgentKind) =>
  ROWS.map(([label, cell]) => ({
    label,
    outcome: cell(AGENTS[kind].capabilities) ?? 'Not measured',
  }))

export function triedInWords(kind: AgentKind): string {
  const { measuredWith } = AGENTS[kind].capabilities
  return measuredWith === null
    ? `${UNTRIED}.`
    : `Measured with version ${measuredWith}, on Linux only.`
}

/** What the guard covers for each agent, as the Markdown that docs/agents.md holds. */
export function coverageMarkdown(): string {
  return AGENT_KINDS.flatMap((kind) => [
    `### ${AGENTS[kind].name}`,
    '',
    triedInWords(kind),
    '',
    '| Case | What happens |',
    '| - | - |',
    ...coverageOf(kind).map(({ label, outcome }) => `| ${label} | ${outcome} |`),
    '',
  ]).join('\n')
}
