import { join } from 'node:path'
import { withinLimit } from '#shared/detection/leaks/record'
import { parseLine } from '#shared/events/formats/parse-line'
import { seenKey, sendingKey } from '#electron/monitor/db/leak-ledger'
import { unreported } from '#electron/guard/repeats'
import { Sessions } from '#electron/state/sessions'
import { makePrivateFolder } from '#electron/platform/places'
import { readOwnLogs } from '#electron/monitor/ingest/own-logs'
import type { Arrival } from '#electron/monitor/db/event-writer'
import type { Store } from '#electron/monitor/db/store'
import { Positions, type Position } from './positions'
import type { Leak } from './searcher'
import type { Masker } from '#shared/detection/masker'

/** The guard's record of a step can be this much younger than the step. */
const GUARD_LAG_MS = 60_000

/** The leaks in one step of a conversation. */
export interface StepLeaks {
  leaks: (Leak & { line: number })[]
  repeatKey: string | null
  callId: string | null
  time: number
  session: string
  cwd: string | null
}

/** Stores what one file holds beyond what the guard and earlier scans have recorded. */
export class FileLedger {
  private waiting: StepLeaks[] = []
  private readonly values = new Map<string, Set<number>>()
  private readonly positions: Positions

  constructor(
    private readonly store: Store,
    private readonly path: string,
    private readonly shownPath: string,
    private readonly startedAt: number,
    private readonly masker: Masker,
  ) {
    this.positions = new Positions(store.sql)
  }

  add(stepLeaks: StepLeaks): void {
    const isKept = withinLimit()
    const leaks = stepLeaks.leaks.filter(({ record }) => isKept(record))
    if (leaks.length > 0)
      this.waiting.push({ ...stepLeaks, leaks, session: this.masker.id(stepLeaks.session) })
  }

  /** What is new is decided inside the transaction, so two scans can run at once. */
  async commit(position: Position): Promise<Arrival[]> {
    const { store } = this
    const steps = this.waiting
    this.waiting = []
    if (steps.some(({ time }) => time > this.startedAt - GUARD_LAG_MS)) await readOwnLogs(store)
    const withNews: StepLeaks[] = []
    const stored = store.sql.write(() => {
      const totals = new Map<string, number>()
      const arrivals = steps.flatMap((step) => {
        const news = this.newsIn(step, totals)
        if (news.length > 0) withNews.push(step)
        return news
      })
      if (arrivals.length > 0)
        store.writer.add(arrivals, store.files.idOf(this.shownPath), Date.now())
      this.positions.save(this.path, position)
      return arrivals
    })
    withNews.forEach((step) => this.tellGuard(step))
    return stored
  }

  private newsIn(step: StepLeaks, totals: Map<string, number>): Arrival[] {
    const { time, session, cwd, repeatKey, callId } = step
    if (repeatKey !== null && !this.positions.claim(repeatKey, session)) return []
    const context = {
      timestamp: new Date(time).toISOString(),
      session_id: session,
      call_id: callId,
      cwd,
    }
    return step.leaks.flatMap(({ record, valueHash, line }) => {
      const event = parseLine(JSON.stringify({ ...record, ...context }), this.masker.field)
      if (typeof event === 'string') throw new Error(`line ${line} cannot be stored: ${event}`)
      const seen = `${session}\n${seenKey(event)}`
      const key = event.exposure === 'sent' ? `${session}\n${sendingKey(event)}` : seen
      const distinct = (this.values.get(key) ?? new Set<number>()).add(valueHash)
      this.values.set(key, distinct)
      const onRecord = (leak: typeof event) =>
        this.store.leaks.timesSeen(event.agent ?? session, leak)
      const known = totals.get(key) ?? onRecord(event)
      if (distinct.size <= known) return []
      totals.set(key, known + 1)
      // A value that was sent is on record as seen, too.
      if (key !== seen)
        totals.set(
          seen,
          Math.max(1, totals.get(seen) ?? onRecord({ ...event, exposure: 'reached' })),
        )
      return { event, line, isLive: false }
    })
  }

  /** The session may go on, and the guard must not report these values again. */
  private tellGuard({ leaks, session, cwd }: StepLeaks): void {
    const { folder } = this.store
    makePrivateFolder(join(folder, 'sessions'))
    const records = leaks.map(({ record }) => record)
    unreported(records, new Sessions(folder), session, cwd)
  }
}
