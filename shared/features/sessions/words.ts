import type { HookPhase, Verdict } from '#shared/agents/kinds'
import { ruleTitle } from '#shared/events/explain'
import { describeOutcome } from '#shared/events/outcomes'
import { originLabel } from '#shared/events/origins'
import { MINUTE_MS } from '#shared/util/time'
import type { CallStep, Ending, Step } from './api'

export const ENDING_WORDS: Record<Ending, string> = {
  ok: 'Finished',
  failed: 'Failed',
  withheld: 'Result withheld',
  stopped: 'Stopped',
  pending: 'No result yet',
  unknown: 'No result seen',
}

export const VERDICT_WORDS: Record<Verdict, string | null> = {
  allowed: null,
  flagged: 'Flagged',
  blocked: 'Blocked',
  withheld: 'Withheld',
  halted: 'Refused',
  asked: 'Asked',
  approved: 'Approved',
  denied: 'Denied',
  unanswered: 'Unanswered',
  granted: 'Granted',
}

export const MOMENT_WORDS: Record<HookPhase, string> = {
  start: 'Session started',
  prompt: 'Prompt',
  call: 'Call',
  permission: 'Asked for permission',
  result: 'Result',
  failure: 'Failure',
  batch: 'Results',
  'subagent-start': 'Subagent started',
  'subagent-stop': 'Subagent finished',
  config: 'Settings changed',
  stop: 'Turn finished',
  end: 'Session ended',
  other: 'Other event',
}

const ACTION_WORDS = new Map([
  ['halt', 'Put on hold'],
  ['resume', 'Resumed'],
  ['clear-suspicion', 'Suspicion cleared'],
  ['terminate', 'Told to terminate'],
  ['approve', 'Approved a call'],
  ['deny', 'Denied a call'],
])

export const actionInWords = ({ action, origin }: { action: string; origin: string }) =>
  `${ACTION_WORDS.get(action) ?? action} ${originLabel(origin)}`.trim()

export const callText = ({ summary, toolName }: Pick<CallStep, 'summary' | 'toolName'>) =>
  summary ?? toolName ?? 'A tool without a name'

export function durationInWords(ms: number): string {
  if (ms < 1000) return `${ms} ms`
  return ms < MINUTE_MS ? `${(ms / 1000).toFixed(1)} s` : `${Math.round(ms / MINUTE_MS)} min`
}

/** "Approved, failed after 1.2 s" */
export function outcomeOfCall({ verdict, ending, durationMs }: Omit<CallStep, 'turn'>): string {
  const judged = VERDICT_WORDS[verdict]
  if (judged && ending === 'stopped') return judged
  const ended = judged ? `${judged}, ${ENDING_WORDS[ending].toLowerCase()}` : ENDING_WORDS[ending]
  return durationMs === null ? ended : `${ended} after ${durationInWords(durationMs)}`
}

/** `words` are Perch's own, and `text` comes from the agent or the user. */
export function stepInWords(step: Step): { words: string; text: string | null } {
  if (step.type === 'call') return { words: outcomeOfCall(step), text: callText(step) }
  if (step.type === 'action') return { words: actionInWords(step), text: step.note }
  if (step.type === 'event') {
    const { event } = step
    const words = `${ruleTitle(event.rule)} (${event.severity}, ${describeOutcome(event).label.toLowerCase()})`
    return { words, text: event.detail || null }
  }
  const { moment, verdict, turn, toolName, subagent, subagentType } = step
  const name = moment === 'prompt' && !subagent ? `Prompt ${turn}` : MOMENT_WORDS[moment]
  const judged = VERDICT_WORDS[verdict]
  const isAboutSubagent = moment === 'subagent-start' || moment === 'subagent-stop'
  return {
    words: judged ? `${name} (${judged.toLowerCase()})` : name,
    text: isAboutSubagent ? subagentType : toolName,
  }
}
