import type { AuditEntry, AuditTopic } from '#shared/features/audit/api'
import { describeAction, typesOf } from '#shared/features/audit/describe-action'
import { fieldAt } from '#shared/util/records'
import { ignoreErrors } from '#electron/platform/errors'
import type { Action } from '#electron/monitor/db/actions'
import type { Store } from '#electron/monitor/db/store'

const OF_TYPES =
  'FROM actions WHERE @types IS NULL OR type IN (SELECT value FROM json_each(@types))'

/** A page of the audit trail, newest first. */
export function auditTrail(
  store: Store,
  topic: AuditTopic | undefined,
  offset: number,
  limit: number,
): { entries: AuditEntry[]; total: number } {
  const types = topic ? JSON.stringify(typesOf(topic)) : null
  const actions = store.sql.rows<Action>(
    `SELECT * ${OF_TYPES} ORDER BY id DESC LIMIT @limit OFFSET @offset`,
    { types, limit, offset },
  )
  const nameOf = (agent: string) => Object.values(store.agents.names([agent]))[0] ?? agent
  const entries = actions.map(({ id, time, type, origin, note, ...action }) => {
    // An action that was tampered with must not hide the others.
    const subject = ignoreErrors((): unknown => JSON.parse(action.subject))
    const [event] =
      type === 'acknowledge' || type === 'reopen'
        ? store.events.byIds([Number(fieldAt(subject, 'events', 0, 0))])
        : []
    const text =
      subject === undefined
        ? 'This action cannot be read.'
        : describeAction(type, subject, { nameOf, event })
    return {
      id,
      time: new Date(time).toISOString(),
      type,
      origin,
      text,
      note,
      event: event?.id ?? null,
    }
  })
  return { entries, total: store.sql.value<number>(`SELECT count(*) ${OF_TYPES}`, { types })! }
}
