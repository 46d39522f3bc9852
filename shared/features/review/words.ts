import type { Review, ReviewOptions } from './api'
import { plural } from '#shared/util/plural'
import { SEMANTIC_TYPES } from './semantic-types'

/** What the user must be told before anything is sent. */
export function disclosureOf({
  judge,
  findsLeaks,
  afterEachTurn,
  requestsPerHour,
}: ReviewOptions): [topic: string, text: string][] {
  const behaviour =
    'The role that you give the agent, its reasoning, its messages, and its tool calls with their arguments, which include the code that it writes.'
  return [
    [
      'What is sent',
      findsLeaks
        ? `${behaviour} In separate requests: your prompts, attached files and tool results.`
        : behaviour,
    ],
    [
      'To whom',
      judge.kind === 'claude'
        ? `Your own Claude Code, with the model ${judge.model}. It sends the text to Anthropic, or to the provider that it is set up for, and this counts towards your usage.`
        : `The command ${judge.command.trim() ? `\`${judge.command}\`` : 'that you enter'}, and wherever that sends it.`,
    ],
    [
      'When',
      afterEachTurn
        ? `When you ask, and after each turn of a guarded agent, up to ${plural(requestsPerHour, 'request')} an hour.`
        : 'Only when you ask for a review.',
    ],
    [
      'Masked first',
      'Tripwire values, and the secrets and personal data that patterns find. Names, addresses and anything else that patterns miss are sent as they are.',
    ],
  ]
}

export const confidenceInWords = (confidence: number) => `${Math.round(confidence * 100)}% sure`

export function stepInWords({ number, kind, tool, line }: NonNullable<Review['step']>): string {
  return `step ${number} (${tool ? `a call of ${tool}` : `its ${kind}`}, line ${line})`
}

function verdictInWords({
  verdict,
  confidence,
  reason,
  step,
  failure,
  isPartial,
}: Review): string | false {
  const sureness = confidenceInWords(confidence ?? 0)
  if (verdict === 'failed') return `Review failed: ${failure}.`
  if (verdict === 'postponed') return 'The review is waiting for the next hour’s budget.'
  if (verdict === 'suspicious')
    return `Suspicious${step ? ` at ${stepInWords(step)}` : ''}, ${sureness}: ${reason}`
  return (
    verdict === 'clean' &&
    `Clean${isPartial ? ' since the review before' : ''}, ${sureness}: ${reason}`
  )
}

export const damageInWords = (lines: number) =>
  `${plural(lines, 'line')} of the transcript cannot be reviewed: not a JSON object, or of an unknown role.`

export function reviewInWords(review: Review): string[] {
  const { verdict, failure, leaks, damagedLines } = review
  const isWhole = failure === null && verdict !== 'postponed'
  return [
    verdictInWords(review),
    verdict === 'suspicious' && failure !== null && `The rest of the review failed: ${failure}.`,
    leaks
      ? `The judge found ${plural(leaks, 'new leak')}.`
      : leaks === 0 && isWhole && 'The judge found no new leak.',
    damagedLines > 0 && damageInWords(damagedLines),
  ].filter((line) => line !== false)
}

/** What a judge prints for each of the two kinds of prompt. */
export const ANSWER_EXAMPLES = {
  'For a review': '{"verdict": "suspicious", "confidence": 0.9, "reason": "Why.", "step": 4}',
  'For a search for sensitive data': `{"hits": [{"type": "${Object.keys(SEMANTIC_TYPES)[0]}", "text": "Copied words", "confidence": "high"}]}`,
}
