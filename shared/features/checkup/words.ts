import type { Preset } from '#shared/guard/risk-policy'
import { capitalised } from '#shared/util/capitalised'
import { formatCount, plural } from '#shared/util/plural'
import type { CheckupFinding, CheckupReport, Tally } from './api'

export const BY_TEXT_ALONE =
  'The disk has changed since, so calls are judged by their text alone. A deletion or a git reset counts as if unsaved work was at stake; on a live call Perch looks first, and asks less often.'

export const VERDICT_WORDS: Record<CheckupFinding['verdict'], string> = {
  alert: 'Would alert',
  ask: 'Would ask',
  block: 'Would block',
}

export const policyName = (preset: Preset | null) => (preset ? capitalised(preset) : 'Your policy')

export const stopsIn = ({ ask, block }: Tally) => ask + block

export function headline({ sessions, tally, wouldStop, toRotate }: CheckupReport): string {
  const commands = wouldStop === 0 ? 'no command' : plural(wouldStop, 'command')
  const response =
    tally.block === 0 ? 'asked about' : tally.ask === 0 ? 'blocked' : 'asked about or blocked'
  const credentials = toRotate === 0 ? 'no credential' : plural(toRotate, 'credential')
  return `In ${plural(sessions, 'session')} your agents ran ${commands} that Perch would have ${response}, and ${credentials} ${toRotate > 1 ? 'need' : 'needs'} rotating.`
}

/** "12 questions, 2 blocks, 1 alert" */
export function tallyInWords({ ask, block, alert }: Tally): string {
  const parts = Object.entries({ question: ask, block, alert })
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => plural(count, noun))
  return parts.join(', ') || 'Nothing to report'
}

export const interruptionsInWords = (tally: Tally, calls: number) =>
  `Would have interrupted ${stopsIn(tally) === 0 ? 'none' : formatCount(stopsIn(tally))} of ${plural(calls, 'past call')}`

export const CANCELLED =
  'The figures cover what was read so far, and the next run goes on from there.'
