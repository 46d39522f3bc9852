import { alertPolicy } from '#shared/events/alerts'
import type { ParsedEvent } from '#shared/events/model'
import { BLOCK_SIZE, BlockDraft, blockNumberOf, packBlock, type PackedBlock } from './block'
import type { Chain } from './chain'
import { prepareRow } from './digests'
import { eventOf, indexRowOf, isReady, rowOf, type EventRow } from './event-row'
import { CREATE_TEMPLATES, insertEvents, type RowTemplate } from './insert-events'
import type { Events } from './events'
import type { Statements } from './statements'
import { identityOf } from '#shared/detection/leaks/identity'
import { isSilenced, type Silence } from '#shared/detection/leaks/settings'
import type { LeakLedger } from './leak-ledger'
import { AGENT_NAMES, type AgentKind } from '#shared/agents/kinds'

export interface Arrival {
  event: ParsedEvent
  line: number
  /** False for imports and for what a log held before it was watched. */
  isLive: boolean
}

/** Stores events with everything that is derived from them. Call it inside a transaction. */
export class EventWriter {
  /**
   * The unfinished block, filled as its events are stored, since reading them back costs more than
   * storing them. It holds only while the chain ends at `head`: a rollback, a prune and another
   * process's events all move that.
   */
  private open: { draft: BlockDraft; head: string | null } | null = null

  constructor(
    private readonly sql: Statements,
    private readonly events: Events,
    private readonly chain: Chain,
    private readonly leaks: LeakLedger,
  ) {
    sql.db.exec(CREATE_TEMPLATES)
  }

  /** `isCounted` is for events that come back after a prune, which the sums have outlived. */
  add(arrivals: Arrival[], fileId: number, received: number, { isCounted = false } = {}): void {
    if (arrivals.length === 0) return
    const before = this.events.lastId()
    let id = before
    let draft = this.open?.head === this.chain.head() ? this.open.draft : null
    this.open = null
    const full = new Map<number, BlockDraft | null>()
    const rows: EventRow[] = []
    const digests: string[] = []
    const alerts: number[] = []
    let silences: Silence[] | undefined
    for (const { event, line, isLive } of arrivals) {
      const isQuiet =
        event.kind === 'leak' && isSilenced((silences ??= this.leaks.silences()), event)
      const alert = isLive && !isQuiet && this.raisesAlert(event) ? 1 : 0
      if (id % BLOCK_SIZE === 0) draft = new BlockDraft(id / BLOCK_SIZE)
      id++
      const ready = !isLive && isReady(event, id, fileId) ? event : null
      const row = ready?.row ?? rowOf(event, { id, received, fileId, line, live: +isLive, alert })
      digests.push(ready?.digest || prepareRow(row))
      rows.push(row)
      draft?.put(indexRowOf(row))
      if (id % BLOCK_SIZE === 0) full.set(blockNumberOf(id), draft)
      if (alert) alerts.push(rows.length - 1)
      if (event.kind === 'leak' && !isCounted) this.leaks.add(id, event, isQuiet)
    }
    const templates = insertEvents(this.sql, rows)
    this.chain.append('events', before + 1, digests, { fileId, alerts })
    this.sql.run(`UPDATE counters SET value = ? WHERE name = 'last_event_id'`, id)
    if (!isCounted) this.addToTotals(templates)
    this.noteAgents(arrivals)
    for (const [number, filled] of full) this.saveBlock(number, filled?.pack())
    this.open = draft && { draft, head: this.chain.head() }
  }

  private raisesAlert(event: ParsedEvent): boolean {
    if (event.host) return event.wasAlert === true
    const policy = alertPolicy(event)
    if (policy !== 'once-per-value') return policy === 'always'
    if (this.leaks.harmlessReason(event) !== null) return false
    // A value that was withheld before is news again when it gets through.
    const identity = identityOf(event)
    const key = identity + (event.exposure === 'withheld' ? '\nwithheld' : '')
    // That it is masked afterwards is no cause for alarm.
    if (key !== identity && this.sql.value('SELECT 1 FROM alerted_values WHERE key = ?', identity))
      return false
    return this.sql.run('INSERT OR IGNORE INTO alerted_values VALUES (?)', key).changes > 0
  }

  private addToTotals(templates: RowTemplate[]): void {
    for (const { like: row, count } of templates) {
      const like = eventOf(row)
      this.sql.run(
        `INSERT INTO totals VALUES (?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET count = count + excluded.count`,
        like.kind,
        like.rule,
        like.severity,
        like.confidence ?? '',
        count,
      )
    }
  }

  private noteAgents(arrivals: Arrival[]): void {
    const seen = new Map<
      string,
      {
        kind: AgentKind | null
        project: string | null
        host: string | null
        first: number
        last: number
      }
    >()
    for (const { agent, agentKind: kind, project, host = null, time } of arrivals.map(
      ({ event }) => event,
    )) {
      if (agent === null) continue
      const known = seen.get(agent)
      if (!known) seen.set(agent, { kind, project, host, first: time, last: time })
      else {
        known.kind ??= kind
        known.project ??= project
        known.first = Math.min(known.first, time)
        known.last = Math.max(known.last, time)
      }
    }
    for (const [id, { kind, project, host, first, last }] of seen)
      this.sql.run(
        `INSERT INTO agents (id, kind, tool, project, host, first_seen, last_seen) VALUES (?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET project = coalesce(project, excluded.project),
           kind = coalesce(kind, excluded.kind), tool = iif(kind IS NULL, excluded.tool, tool),
           first_seen = min(first_seen, excluded.first_seen),
           last_seen = max(last_seen, excluded.last_seen)`,
        id,
        kind,
        // Only fullsend's lines leave the kind open.
        kind ? AGENT_NAMES[kind] : 'fullsend',
        project,
        host,
        first,
        last,
      )
  }

  /** Brings a block's packed copy in line with its rows. An unfinished or empty block has none. */
  saveBlock(number: number, packed = this.packRows(number)): void {
    if (!packed) return void this.sql.run('DELETE FROM event_blocks WHERE number = ?', number)
    const { words, columns } = packed
    this.sql.run('INSERT OR REPLACE INTO event_blocks VALUES (?, ?, ?)', number, words, columns)
  }

  private packRows(number: number): PackedBlock | null {
    const end = (number + 1) * BLOCK_SIZE
    const rows = end <= this.events.lastId() ? this.events.indexRows(end - BLOCK_SIZE, end) : []
    return rows.length > 0 ? packBlock(number, rows) : null
  }
}
