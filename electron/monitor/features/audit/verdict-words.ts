import type { JobOutcome } from '#shared/api/jobs'
import { plural } from '#shared/util/plural'
import { printable } from '#shared/util/printable'
import { faultInWords, unlistedInWords } from './faults'
import type { Verdict } from './verify'
import type { SinceHead } from './since-head'

const KEPT_HEAD = {
  matches: 'The kept head is part of this chain.',
  missing: 'The kept head is not in this chain: its end was cut off, or this is another history.',
  differs: 'The kept head does not match: the chain was recomputed, or this is another history.',
}

function summaryOf({ status, events, actions, faultCount }: Verdict): string {
  if (status === 'empty') return 'Nothing to verify: no event or action is stored.'
  if (status === 'verified')
    return `Verified ${plural(events, 'event')} and ${plural(actions, 'action')}. The chain is intact.`
  if (faultCount === 0) return 'The history is not the one that the kept head vouches for.'
  return `The history was changed in ${plural(faultCount, 'place')}.`
}

function sinceInWords({ events, actions, types, latest }: SinceHead): string[] {
  if (events + actions === 0) return ['Nothing came after it.']
  const counts = Object.entries(types).map(([type, count]) => `${count} × ${printable(type)}`)
  return [
    `It does not vouch for the ${plural(events, 'event')} and ${plural(actions, 'action')} that came after it${actions > 0 ? ` (${counts.join(', ')})` : ''}.`,
    ...latest.map((line) => `  ${line}`),
  ]
}

export function verdictInWords(verdict: Verdict): JobOutcome {
  const { status, faults, faultCount, keptHead, prunedEvents, erasedAt } = verdict
  const notes = faults.map(faultInWords)
  if (faultCount > faults.length) notes.push(unlistedInWords(faultCount - faults.length))
  if (keptHead) notes.push(KEPT_HEAD[keptHead])
  if (verdict.sinceKeptHead) notes.push(...sinceInWords(verdict.sinceKeptHead))
  if (verdict.gaps > 0)
    notes.push(
      `The agents’ activity has ${plural(verdict.gaps, 'gap')}, which the audit trail lists.`,
    )
  if (prunedEvents > 0)
    notes.push(
      `Retention has removed ${plural(prunedEvents, 'event')}, as the audit trail records.`,
    )
  if (erasedAt !== null)
    notes.push(
      `The chain starts where everything was erased, at ${new Date(erasedAt).toISOString()}.`,
    )
  return { summary: summaryOf(verdict), notes, isTrouble: status === 'broken' }
}
