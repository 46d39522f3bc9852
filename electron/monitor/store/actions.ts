import type { ActionOrigin } from '#shared/api/events'
import type { Statements } from './statements'

export type ActionType = 'acknowledge' | 'reopen' | 'add-source' | 'remove-source'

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
  constructor(private readonly sql: Statements) {}

  record(
    type: ActionType,
    origin: ActionOrigin,
    subject: object,
    note: string | null = null,
  ): number {
    return this.sql.insert(
      'INSERT INTO actions (time, type, origin, subject, note) VALUES (?, ?, ?, ?, ?)',
      Date.now(),
      type,
      origin,
      JSON.stringify(subject),
      note,
    )
  }

  lastId(): number {
    return this.sql.value<number>('SELECT coalesce(max(id), 0) FROM actions')!
  }

  after(id: number): Action[] {
    return this.sql.rows<Action>('SELECT * FROM actions WHERE id > ? ORDER BY id', id)
  }
}
