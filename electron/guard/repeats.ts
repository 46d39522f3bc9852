import { leakType } from '#shared/formats/leak-types'
import { identityOfRecord, type LeakRecord } from '#shared/leaks/record'
import { hashText } from '#shared/text/hash'
import { quietly } from './state/files'
import type { Sessions } from './state/sessions'

/** For each type in one event. A table of a million addresses is one matter, not a million. */
const MOST = { secret: 500, other: 100 }

/**
 * The records that are news for this agent. Values without a fingerprint can share a mask, and are
 * then told apart by their turn within the event. A refusal is news every time.
 */
export function unreported(
  records: LeakRecord[],
  sessions: Sessions,
  agent: string | null,
): LeakRecord[] {
  const known = agent === null ? new Set<string>() : sessions.reported(agent)
  const counts = new Map<string, number>()
  const nextTurn = (name: string) => counts.set(name, (counts.get(name) ?? 0) + 1).get(name)!
  const keys: string[] = []
  const news = records.filter((record) => {
    if (nextTurn(record.type) > MOST[leakType(record.type).class === 'secret' ? 'secret' : 'other'])
      return false
    const identity = identityOfRecord(record)
    const exposed = hashText(`${nextTurn(identity)} ${identity}`).toString(36)
    const key = record.exposure === 'withheld' ? `${exposed} withheld` : exposed
    if (known.has(exposed) || known.has(key)) return record.action === 'block'
    keys.push(key)
    return true
  })
  if (agent !== null && keys.length > 0) quietly(() => sessions.noteReported(agent, keys))
  return news
}
