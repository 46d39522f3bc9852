import {
  identityOfRecord,
  isHarmless,
  withinLimit,
  type LeakRecord,
} from '#shared/detection/leaks/record'
import { hashText } from '#shared/util/hash'
import { logErrors } from '../platform/errors'
import type { Sessions } from '../state/sessions'

/**
 * The records that are news for this agent. Values without a fingerprint can share a mask, and are
 * then told apart by their turn within the event. A refusal and a sending are news every time, and a
 * value that is withheld is news once, also after it has got through.
 */
export function unreported(
  records: LeakRecord[],
  sessions: Sessions,
  agent: string | null,
  project: string | null,
): LeakRecord[] {
  const known = agent === null ? new Set<string>() : sessions.reported(agent)
  const counts = new Map<string, number>()
  const nextTurn = (name: string) => counts.set(name, (counts.get(name) ?? 0) + 1).get(name)!
  const keys: string[] = []
  const news = records.filter(withinLimit()).filter((record) => {
    // The model has not seen what a call uploads.
    if (record.origin === 'upload') return true
    function keysOf(identity: string) {
      const exposed = hashText(`${nextTurn(identity)} ${identity}`).toString(36)
      const live = record.exposure === 'withheld' ? `${exposed} withheld` : exposed
      // A harmless sighting does not stand for a later one in a live place.
      return { live, key: isHarmless(record, project) ? `${live} harmless` : live }
    }
    const identity = identityOfRecord(record)
    const { live, key } = keysOf(identity)
    if (known.has(live) || known.has(key))
      return record.action === 'block' || record.destination !== undefined
    keys.push(key)
    // A value that was read from a file is no news when it shows again in output that names no file.
    const withoutFile = identityOfRecord({ ...record, source: 'transcript' })
    if (record.variable && withoutFile !== identity) keys.push(keysOf(withoutFile).key)
    return true
  })
  if (agent !== null && keys.length > 0)
    logErrors('note what was reported', () => sessions.noteReported(agent, keys))
  return news
}
