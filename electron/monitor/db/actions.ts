import type { JOURNAL_ACTIONS } from '#shared/events/formats/journal'
import type { ActionOrigin } from '#shared/api/events'
import type { Chain } from './chain'
import { prepareRow } from './digests'
import type { Statements } from './statements'
import { maskerFor } from '#electron/state/app-masker'

export type ActionType =
  | 'acknowledge'
  | 'reopen'
  | 'add-source'
  | 'remove-source'
  | 'tripwire'
  | 'import'
  | 'export'
  | 'snooze'
  | 'clear-suspicion'
  | 'notifications'
  | 'restore'
  | 'spike-settings'
  | 'retention'
  | 'recording'
  | 'prune'
  | 'erase'
  | 'review'
  | 'review-settings'
  | 'leak-response'
  | 'silence'
  | 'rotate'
  | 'custom-rule'
  | (typeof JOURNAL_ACTIONS)[number]

export interface Action {
  id: number
  time: number
  type: ActionType
  origin: ActionOrigin
  /** JSON that says what was acted on. */
  subject: string
  note: string | null
}

/** The audit trail: what the user did, when, and from where. Rows are only ever added. */
export class Actions {
  constructor(
    private readonly sql: Statements,
    private readonly chain: Chain,
    private readonly folder: string,
  ) {}

  record(
    type: ActionType,
    origin: ActionOrigin,
    subject: object,
    note: string | null = null,
    time = Date.now(),
  ): number {
    const masked = maskerFor(this.folder).record({ subject, note })
    return this.sql.write(() => {
      const id = this.lastIssuedId() + 1
      const cells = [id, time, type, origin, JSON.stringify(masked.subject), masked.note]
      const digest = prepareRow(cells)
      this.sql.run(
        'INSERT INTO actions (id, time, type, origin, subject, note) VALUES (?, ?, ?, ?, ?, ?)',
        ...cells,
      )
      this.chain.append('actions', id, [digest])
      return id
    })
  }

  /** Ids go on counting when rows are gone. */
  lastIssuedId(): number {
    const issued = this.sql.value<number>(`SELECT seq FROM sqlite_sequence WHERE name = 'actions'`)
    return Math.max(issued ?? 0, this.lastId())
  }

  lastId(): number {
    return this.sql.value<number>('SELECT coalesce(max(id), 0) FROM actions')!
  }

  /** Halts and the like that were aimed at this agent, or at all while it ran. The latest first. */
  aimedAt(agent: string, limit = -1): Action[] {
    return this.sql.rows<Action>(
      `SELECT actions.* FROM actions, agents
       WHERE agents.id = ? AND actions.type IN ('halt', 'resume', 'terminate', 'approve', 'deny', 'clear-suspicion')
         AND (subject ->> 'agent' = agents.id OR (subject ->> 'agent' IS NULL AND subject ->> 'request' IS NULL AND guarded_as IS NOT NULL
              AND time >= first_seen AND (time <= last_seen OR moment IS NOT 'end')))
       ORDER BY actions.id DESC LIMIT ?`,
      agent,
      limit,
    )
  }

  lastRemovalOf(source: string): number | undefined {
    const subject = JSON.stringify(maskerFor(this.folder).record({ path: source }))
    const sql = `SELECT time FROM actions WHERE type = 'remove-source' AND subject = ? ORDER BY id DESC`
    return this.sql.value<number>(sql, subject)
  }

  has(type: ActionType, subject: object, time: number): boolean {
    const masked = maskerFor(this.folder).record({ subject })
    const sql = 'SELECT 1 FROM actions WHERE time = ? AND type = ? AND subject = ?'
    return this.sql.value(sql, time, type, JSON.stringify(masked.subject)) !== undefined
  }

  /** The action that the chain starts with, if that is an erasure. */
  erasureId(): number | null {
    const sql = `SELECT iif(type = 'erase', id, NULL) FROM actions ORDER BY id LIMIT 1`
    return this.sql.value<number | null>(sql) ?? null
  }

  after(id: number): Action[] {
    return this.sql.rows<Action>('SELECT * FROM actions WHERE id > ? ORDER BY id', id)
  }
}
