import { AGENT_KINDS, AGENTS, type AgentKind } from './kinds'
import type { Capabilities } from './profile'

function successfulResult({ withholdsResult }: Capabilities): string {
  if (typeof withholdsResult === 'string') return `Withheld for ${withholdsResult}`
  return withholdsResult ? 'Withheld' : 'Only seen'
}

function failedResult({ withholdsFailure, endsTurn }: Capabilities): string {
  if (withholdsFailure) return 'Withheld'
  return endsTurn
    ? 'Only seen. The turn ends before the model is asked, but a continued session sends it'
    : 'Only seen'
}

function halt({ refusesPrompt, endsTurn }: Capabilities): string {
  const refused = refusesPrompt ? 'Calls and prompts refused' : 'Calls refused'
  return endsTurn ? `${refused}, turn ended` : `${refused}; the turn goes on`
}

const ROWS: [label: string, cell: (agent: Capabilities) => string | null][] = [
  ['Unlisted tool, or a canary or decoy in an input', () => 'Blocked'],
  ['One in a successful result', successfulResult],
  ['One in a failed result', failedResult],
  [
    'A decoy in a prompt or an `@` file',
    (agent) => (agent.refusesPrompt ? 'Prompt refused' : 'Only seen'),
  ],
  [
    'A settings change that drops the hook',
    (agent) =>
      agent.vetoesSettingsChange ? 'Vetoed in the running session, and seen' : 'Only seen',
  ],
  ['Output beyond the first 30,000 characters', ({ notes }) => notes.largeOutput],
  ['A command still running when its tool returns', ({ notes }) => notes.runningCommand],
  [
    'The hook times out before a call',
    (agent) => (agent.failsClosedIn.includes('call') ? 'Blocked' : 'The tool runs'),
  ],
  ['A call to ask about, with no answer from Perch', ({ notes }) => notes.ownPrompt],
  ['Halt', halt],
  ['Terminate', ({ notes }) => notes.terminate],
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
