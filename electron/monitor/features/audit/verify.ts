import { blockNumberOf } from '#electron/monitor/db/block'
import type { JobControl } from '#electron/monitor/jobs'
import {
  alertsIn,
  BEFORE_FIRST_LINK,
  hashOfLink,
  headOf,
  rootOf,
  type Covered,
  type Link,
} from '#electron/monitor/db/chain'
import { DIGEST_BYTES, digestOf, type Cells } from '#electron/monitor/db/digests'
import { openStore, type Store } from '#electron/monitor/db/store'
import { SKEW_MS } from '#electron/monitor/db/clock'
import { Faults, type Fault } from './faults'
import { pacer } from '#electron/monitor/pace'
import { PRUNED, Replay } from './replay'
import { checkAcknowledgements, checkPackedCopy, usedBlocks } from './verify-derived'
import { sinceLink, type SinceHead } from './since-head'
import { checkLedger } from './verify-ledger'

const NOUNS = { events: 'event', actions: 'action' } as const
const FILE_ID_COLUMN = 8
/** Far more than a batch holds. An edited link must not send the check on an endless count. */
const MAX_PRUNED_ROWS = 2 ** 20
/** Of the progress bar. The packed copies take the rest. */
const ROWS_SHARE = 0.6

export interface Verdict {
  status: 'verified' | 'broken' | 'empty'
  events: number
  actions: number
  prunedEvents: number
  erasedAt: number | null
  head: string | null
  /** `missing`: the chain is shorter than it was. `differs`: it has been recomputed. */
  keptHead: 'matches' | 'missing' | 'differs' | null
  /** Null unless the kept head matches. */
  sinceKeptHead: SinceHead | null
  /** Stretches of activity that left the guard's journal before they were read. */
  gaps: number
  faultCount: number
  faults: Fault[]
}

function isWellFormed({ firstId, lastId, digests }: Link): boolean {
  const rows = lastId - firstId + 1
  if (!Number.isSafeInteger(lastId) || rows < 1) return false
  return digests ? digests.length === rows * DIGEST_BYTES : rows <= MAX_PRUNED_ROWS
}

class Verification {
  private readonly faults = new Faults()
  private readonly replay = new Replay()
  private readonly counts = { events: 0, actions: 0, prunedEvents: 0 }
  /** The last id that the links so far account for. */
  private readonly reached = { events: 0, actions: 0 }
  /** Their packed copies are bound to differ, which would say nothing new. */
  private readonly damagedBlocks = new Set<number>()
  private keptHead: Verdict['keptHead'] = null
  private readonly pace: () => Promise<void>

  constructor(
    private readonly store: Store,
    private readonly control: Partial<JobControl>,
  ) {
    this.pace = pacer(control.signal)
  }

  async run(kept: string | undefined): Promise<Verdict> {
    const { store, faults, replay } = this
    // Actions come first, since they say which events may be missing.
    await this.checkLinksAndActions(kept)
    await this.checkEvents()
    for (const number of usedBlocks(store)) {
      checkAcknowledgements(store, number, replay, faults)
      if (!this.damagedBlocks.has(number)) checkPackedCopy(store, number, faults)
      const done = number / (blockNumberOf(this.reached.events) + 1)
      this.control.onProgress?.(ROWS_SHARE + done * (1 - ROWS_SHARE), 'Checking what screens show')
      await this.pace()
    }
    // Rows that were changed are bound to disagree with their sums.
    if (faults.count === 0)
      await checkLedger(
        store,
        { replay, faults, isWhole: this.counts.prunedEvents === 0 },
        this.pace,
      )
    faults.recogniseMoves()
    const head = store.chain.head()
    const isBroken = faults.count > 0 || (this.keptHead ?? 'matches') !== 'matches'
    return {
      status: isBroken ? 'broken' : head ? 'verified' : 'empty',
      ...this.counts,
      erasedAt: replay.erased?.time ?? null,
      head,
      keptHead: this.keptHead,
      sinceKeptHead: this.keptHead === 'matches' ? sinceLink(store, parseInt(kept!)) : null,
      gaps: store.sql.value<number>(`SELECT count(*) FROM actions WHERE type = 'gap'`)!,
      faultCount: faults.count,
      faults: faults.listed,
    }
  }

  private async checkLinksAndActions(kept: string | undefined): Promise<void> {
    let previous = { id: 0, hash: BEFORE_FIRST_LINK }
    let lastEventId = 0
    if (kept) this.keptHead = 'missing'
    for (const link of this.store.chain.links()) {
      this.checkLink(link, previous)
      if (kept?.startsWith(`${link.id}:`))
        this.keptHead = headOf(link) === kept ? 'matches' : 'differs'
      previous = link
      if (link.covers === 'events' && isWellFormed(link)) {
        lastEventId = link.lastId
        for (const id of alertsIn(link)) this.replay.alerts.add(id)
      }
      if (link.covers === 'actions') {
        if (link.id === 1) this.allowForErasure(link)
        for (const row of this.checkRows(link)) {
          this.checkDate(row, lastEventId)
          this.replay.apply(row, lastEventId)
        }
      }
      await this.pace()
    }
    this.checkEnd('actions', this.store.actions.lastIssuedId())
    for (const id of this.replay.prunedWhileOpen) this.faults.add('pruned-open', 'event', id)
  }

  private checkDate([id, time, type]: Cells, lastEventId: number): void {
    if (type !== 'prune') return
    const began = this.store.chain.beganAt(lastEventId, Number(id) - 1)
    if (Number(time) < began - SKEW_MS) this.faults.add('backdated', 'action', Number(id))
  }

  /** Ids go on counting after an erasure, so such a chain does not start at 1. */
  private allowForErasure({ firstId }: Link): void {
    const type = this.store.sql.value<string>('SELECT type FROM actions WHERE id = ?', firstId)
    if (type === 'erase') this.reached.actions = firstId - 1
  }

  private checkLink(link: Link, previous: Pick<Link, 'id' | 'hash'>): void {
    const { id, digests, root } = link
    const follows = id === previous.id + 1
    if (id > previous.id + 1) this.faults.add('removed', 'link', previous.id + 1, id - 1)
    const hasItsDigests = isWellFormed(link) && (!digests || rootOf(digests).equals(root))
    if (hasItsDigests && (!follows || hashOfLink(previous.hash, link).equals(link.hash))) return
    this.faults.add('edited', 'link', id)
  }

  private async checkEvents(): Promise<void> {
    const { chain, events } = this.store
    const lastId = events.lastId()
    const start = (this.reached.events = this.replay.erased?.lastEventId ?? 0)
    for (const link of chain.links()) {
      if (link.covers !== 'events') continue
      const [intact] = this.checkRows(link)
      const file = link.source?.subarray(0, DIGEST_BYTES)
      if (intact && !file?.equals(chain.sourceDigest(Number(intact[FILE_ID_COLUMN]))))
        this.faults.add('source', 'event', link.firstId, link.lastId)
      const done = (link.lastId - start) / (lastId - start)
      this.control.onProgress?.(done * ROWS_SHARE, 'Checking events')
      await this.pace()
    }
    this.checkEnd('events', lastId)
    if (lastId < this.reached.events)
      this.faults.add('hidden', 'event', lastId + 1, this.reached.events)
  }

  /** Returns the rows that are intact. */
  private checkRows(link: Link): Cells[] {
    if (!isWellFormed(link)) return []
    const { covers, firstId, lastId, digests } = link
    const { faults, counts, reached } = this
    const noun = NOUNS[covers]
    const isFirst = counts[covers] === 0 && firstId === reached[covers] + 1
    if (isFirst) this.findUnchained(covers, -Infinity, firstId - 1)
    else if (
      firstId > reached[covers] + 1 &&
      !this.findUnchained(covers, reached[covers] + 1, firstId - 1)
    )
      faults.add('removed', noun, reached[covers] + 1, firstId - 1)
    reached[covers] = Math.max(reached[covers], lastId)

    const sql = `SELECT * FROM ${covers} WHERE id BETWEEN ? AND ? ORDER BY id`
    const rows = this.store.sql.arrays<Cells>(sql, firstId, lastId)
    const expected = digests?.toString('binary') ?? ''
    const intact: Cells[] = []
    for (let id = firstId, next = 0; id <= lastId; id++) {
      const row = rows[next]?.[0] === id ? rows[next++] : undefined
      const at = (id - firstId) * DIGEST_BYTES
      const digest = expected.slice(at, at + DIGEST_BYTES)
      const isPruned = covers === 'events' && this.replay.eventState(id) === PRUNED
      if (isPruned && !row) counts.prunedEvents++
      else if (!isPruned && row && digestOf(row) === digest) intact.push(row)
      else {
        if (isPruned) faults.add('restored', noun, id)
        else faults.addMismatch(noun, id, digest, row)
        if (covers === 'events') this.damagedBlocks.add(blockNumberOf(id))
      }
    }
    counts[covers] += rows.length
    return intact
  }

  private checkEnd(covers: Covered, lastIssued: number): void {
    const next = this.reached[covers] + 1
    const from = this.counts[covers] === 0 ? -Infinity : next
    if (!this.findUnchained(covers, from, Infinity) && lastIssued >= next)
      this.faults.add('cut', NOUNS[covers], next, lastIssued)
  }

  private findUnchained(covers: Covered, from: number, to: number): boolean {
    const { first, last } = this.store.sql.row<{ first: number | null; last: number }>(
      `SELECT min(id) AS first, max(id) AS last FROM ${covers} WHERE id BETWEEN ? AND ?`,
      from,
      to,
    )!
    if (first !== null) this.faults.add('inserted', NOUNS[covers], first, last)
    return first !== null
  }
}

/** Checks one snapshot on a connection of its own, so that writing and pruning can go on. */
export async function verifyHistory(
  folder: string,
  keptHead?: string,
  control: Partial<JobControl> = {},
): Promise<Verdict> {
  const store = openStore(folder)
  try {
    store.sql.db.exec('BEGIN')
    return await new Verification(store, control).run(keptHead)
  } finally {
    store.close()
  }
}
