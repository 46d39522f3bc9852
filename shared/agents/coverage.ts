import { listInWords } from '../util/lists'
import { AGENT_PROFILES } from './kinds'
import type { Capabilities } from './profile'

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
  ['One in a successful result', (agent) => (agent.withholdsResult ? 'Withheld' : 'Only seen')],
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
    (agent) => (agent.failsClosedIn.includes('call') ? 'Blocked' : '**The tool runs**'),
  ],
  ['A call to ask about, with no answer from Perch', ({ notes }) => notes.ownPrompt],
  ['Halt', halt],
  ['Terminate', ({ notes }) => notes.terminate],
]

/** What the guard covers for each agent, as the Markdown that docs/security.md holds. */
export function coverageMarkdown(): string {
  const measured = AGENT_PROFILES.flatMap(({ name, capabilities: { measuredWith } }) =>
    measuredWith === null ? [] : `${name} ${measuredWith}`,
  )
  const untried = AGENT_PROFILES.filter(({ capabilities }) => capabilities.measuredWith === null)
  const table = [
    ['', ...AGENT_PROFILES.map(({ name }) => name)],
    ['-', ...AGENT_PROFILES.map(() => '-')],
    ...ROWS.map(([label, cell]) => [
      label,
      ...AGENT_PROFILES.map(({ capabilities }) => cell(capabilities) ?? 'Not measured'),
    ]),
  ]
  return [
    `Measured with ${listInWords(measured, 'and')}, **on Linux only**.`,
    ...untried.map(({ name }) => `The column for ${name} has not been tried on the real program.`),
    '',
    ...table.map((cells) => `| ${cells.join(' | ')} |`),
  ].join('\n')
}
