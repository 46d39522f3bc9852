import { alertPolicy } from '#shared/events/alerts'
import type { ParsedEvent } from '#shared/events/model'
import { BLOCK_SIZE, packBlock } from '../columns/block'
import type { Chain } from './chain'
import { prepareRow } from './digests'
import type { Events } from './events'
import type { Statements } from './statements'
import { identityOf } from '#shared/leaks/identity'
import { isSilenced, type Silence } from '#shared/leaks/settings'
import type { LeakLedger } from './leak-ledger'

export interface Arrival {
  event: ParsedEvent
  line: number
  /** False for imports and for what a log held before it was watched. */
  isLive: boolean
}

/** In the table's own order, which is the order that a digest covers. */
const INSERT_EVENT = `
  INSERT INTO events (id, time, received, kind, rule, severity, agent, detail, file_id, line, live, alert, action, scanner, project, confidence, value, fingerprint, tripwire, exposure, place)
  VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`

/** Stores events with everything that is derived from them. Call it inside a transaction. */
export class EventWriter {
  constructor(
    private readonly sql: Statements,
    private readonly events: Events,
    private readonly chain: Chain,
    private readonly leaks: LeakLedger,
  ) {}

  add(arrivals: Arrival[], fileId: number, received: number): void {
    if (arrivals.length === 0) return
    const before = this.events.lastId()
    let id = before
    const digests: string[] = []
    let silences: Silence[] | undefined
    for (const { event, line, isLive } of arrivals) {
      const isQuiet =
        event.kind === 'leak' && isSilenced((silences ??= this.leaks.silences()), event)
      const alert = isLive && !isQuiet && this.raisesAlert(event) ? 1 : 0
      // prettier-ignore
      const cells = [
        ++id, event.time, received, event.kind, event.rule, event.severity,
        event.agent, event.detail, fileId, line, +isLive, alert, event.action, event.scanner, event.project,
        event.confidence, event.value, event.fingerprint, event.tripwire, event.exposure, event.place,
      ]
      digests.push(prepareRow(cells))
      this.sql.run(INSERT_EVENT, ...cells)
      if (event.kind === 'leak') this.leaks.add(id, event, isQuiet)
    }
    this.chain.append('events', before + 1, digests, fileId)
    this.sql.run(`UPDATE counters SET value = ? WHERE name = 'last_event_id'`, id)
    this.addToTotals(arrivals)
    this.noteAgents(arrivals)
    for (let full = Math.floor(before / BLOCK_SIZE); full < Math.floor(id / BLOCK_SIZE); full++) {
      this.saveBlock(full)
    }
  }

  private raisesAlert(event: ParsedEvent): boolean {
    const policy = alertPolicy(event)
    if (policy !== 'once-per-value') return policy === 'always'
    // A value that was withheld before is news again when it gets through.
    const key = identityOf(event) + (event.exposure === 'withheld' ? '\nwithheld' : '')
    return this.sql.run('INSERT OR IGNORE INTO alerted_values VALUES (?)', key).changes > 0
  }

  private addToTotals(arrivals: Arrival[]): void {
    const counts = new Map<string, number>()
    for (const { event } of arrivals) {
      const key = `${event.kind}\n${event.rule}\n${event.severity}\n${event.confidence ?? ''}`
      counts.set(key, (counts.get(key) ?? 0) + 1)
    }
    for (const [key, count] of counts) {
      this.sql.run(
        `INSERT INTO totals VALUES (?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET count = count + excluded.count`,
        ...key.split('\n'),
        count,
      )
    }
  }

  private noteAgents(arrivals: Arrival[]): void {
    const seen = new Map<
      string,
      { tool: string; project: string | null; first: number; last: number }
    >()
    for (const { agent, kind, project, time } of arrivals.map(({ event }) => event)) {
      if (agent === null) continue
      const known = seen.get(agent)
      // Canary runs only as a Claude Code plugin, and only Claude Code's sessions are reviewed.
      const tool = kind === 'finding' ? 'fullsend' : 'Claude Code'
      if (!known) seen.set(agent, { tool, project, first: time, last: time })
      else {
        known.project ??= project
        known.first = Math.min(known.first, time)
        known.last = Math.max(known.last, time)
      }
    }
    for (const [id, { tool, project, first, last }] of seen) {
      this.sql.run(
        `INSERT INTO agents (id, tool, project, first_seen, last_seen) VALUES (?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET project = coalesce(project, excluded.project),
           first_seen = min(first_seen, excluded.first_seen),
           last_seen = max(last_seen, excluded.last_seen)`,
        id,
        tool,
        project,
        first,
        last,
      )
    }
  }

  /** Brings a block's packed copy in line with its rows. An unfinished or empty block has none. */
  saveBlock(number: number): void {
    const end = (number + 1) * BLOCK_SIZE
    const rows = end <= this.events.lastId() ? this.events.indexRows(end - BLOCK_SIZE, end) : []
    if (rows.length === 0)
      return void this.sql.run('DELETE FROM event_blocks WHERE number = ?', number)
    const { words, columns } = packBlock(number, rows)
    this.sql.run('INSERT OR REPLACE INTO event_blocks VALUES (?, ?, ?)', number, words, columns)
  }
}
