// The list to rotate and the grade's sums outlive their events, so they can only be checked against those that are left.
import { harmlessReason, mayEchoFixture } from '#shared/detection/leaks/harmless'
import { broadIdentityOf, identityOf } from '#shared/detection/leaks/identity'
import { isCredential } from '#shared/detection/leaks/types'
import { hourKey, storedLeaks, valueKey, type Leak } from '#electron/monitor/db/leak-ledger'
import type { Store } from '#electron/monitor/db/store'
import type { Faults } from './faults'
import type { Replay } from './replay'

interface Listed {
  id: number
  rule: string
  isExposed: number
  harmless: string | null
  rotatedAt: number | null
}

/** Whichever release stored it, this counted as a value that may be live. */
const isSurelyLive = (leak: Leak) =>
  leak.harmless === null && harmlessReason(leak) === null && !mayEchoFixture(leak)

/** The rows of a table of sums, which each event uses up one of. */
class Sums {
  private readonly left: Map<string, number>
  readonly hasSilenced: boolean

  constructor({ sql }: Store, table: string, key: string) {
    const rows = sql.arrays<[number, ...unknown[]]>(`SELECT count, ${key} FROM ${table}`)
    this.left = new Map(rows.map(([count, ...cells]) => [JSON.stringify(cells), count]))
    this.hasSilenced = sql.value(`SELECT 1 FROM ${table} WHERE silenced > 0`) !== undefined
  }

  take(cells: unknown[]): boolean {
    const key = JSON.stringify(cells)
    return this.left.set(key, (this.left.get(key) ?? 0) - 1).get(key)! >= 0
  }

  get hasRest(): boolean {
    return [...this.left.values()].some((count) => count > 0)
  }
}

function isListedRightly({ sql }: Store, leak: Leak, replay: Replay): boolean {
  const rows = sql.rows<Listed>(
    `SELECT id, rule, is_exposed AS isExposed, harmless, rotated_at AS rotatedAt FROM credentials WHERE identity IN (?, ?)`,
    identityOf(leak),
    broadIdentityOf(leak),
  )
  return rows.some(
    ({ id, rule, isExposed, harmless, rotatedAt }) =>
      (rule === leak.rule || leak.fingerprint !== null) &&
      (isExposed === 1 || leak.exposure === 'withheld') &&
      (harmless === null || !isSurelyLive(leak)) &&
      (rotatedAt === null || replay.rotated.has(id)),
  )
}

/** `isWhole` says that no event has been pruned, so that the sums can hold nothing more. */
export async function checkLedger(
  store: Store,
  { replay, faults, isWhole }: { replay: Replay; faults: Faults; isWhole: boolean },
  pace: () => Promise<void>,
): Promise<void> {
  const hours = new Sums(store, 'leak_hours', 'hour, rule, confidence, project, withheld')
  const values = new Sums(store, 'leak_values', 'hour, value_key, confidence')
  const short: number[] = []
  let lastId = 0
  for (const leak of storedLeaks(store.sql)) {
    const { id } = leak
    if (replay.restored.some(([first, last]) => id >= first && id <= last)) continue
    lastId = id
    const hasValue = leak.exposure !== 'withheld' && isSurelyLive(leak)
    if (!hours.take(hourKey(leak)) || (hasValue && !values.take(valueKey(leak)))) short.push(id)
    if (
      isCredential(leak) &&
      leak.rule !== 'canary_tripped' &&
      !isListedRightly(store, leak, replay)
    )
      faults.add('credential', 'event', id)
    await pace()
  }
  const maySilence = replay.hasSilenced || store.leaks.silences().length > 0
  const isOff =
    (isWhole && hours.hasRest) || (!maySilence && (hours.hasSilenced || values.hasSilenced))
  for (const id of short.length === 0 && isOff ? [lastId] : short) faults.add('grade', 'event', id)
}
