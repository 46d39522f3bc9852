import type { ParsedEvent } from '#shared/events/model'
import type { IndexRow } from '../columns/block'
import type { Table } from './insert-rows'

export const EVENTS_TABLE: Table = {
  name: 'events',
  // In the table's own order, which is the order that a digest covers.
  // prettier-ignore
  columns: [
    'id', 'time', 'received', 'kind', 'rule', 'severity', 'agent', 'detail', 'file_id', 'line', 'live', 'alert',
    'action', 'scanner', 'project', 'confidence', 'value', 'fingerprint', 'tripwire', 'exposure', 'place',
  ],
  oftenAlike: ['received', 'kind', 'file_id', 'live', 'alert'],
}

/** What storing adds to an event. */
export interface Placing {
  id: number
  received: number
  fileId: number
  line: number
  live: number
  alert: number
}

export function rowOf(event: ParsedEvent, { id, received, fileId, line, live, alert }: Placing) {
  // prettier-ignore
  return [
    id, event.time, received, event.kind, event.rule, event.severity, event.agent, event.detail, fileId, line, live, alert,
    event.action, event.scanner, event.project, event.confidence, event.value, event.fingerprint, event.tripwire, event.exposure, event.place,
  ] satisfies [unknown, ...unknown[]]
}

export type EventRow = ReturnType<typeof rowOf>

export function indexRowOf(row: EventRow): IndexRow {
  const [id, time, , kind, rule, severity, agent, detail, file, , , alert] = row
  const action = row[12] ?? null
  const project = row[14] ?? null
  return { id, time, kind, rule, severity, agent, detail, file, alert, action, project }
}

/** An event whose row was made ahead of time, as history, on a guess at its id and its file's. */
export interface ReadyEvent extends ParsedEvent {
  row: EventRow
  digest: string
}

export function isReady(
  event: ParsedEvent | ReadyEvent,
  id: number,
  fileId: number,
): event is ReadyEvent {
  return 'row' in event && event.row[0] === id && event.row[8] === fileId
}

/** `row` may lack its trailing nulls. */
export function readyEvent(row: EventRow, digest: string): ReadyEvent {
  return {
    time: row[1],
    kind: row[3],
    rule: row[4],
    severity: row[5],
    agent: row[6],
    detail: row[7],
    action: row[12] ?? null,
    scanner: row[13] ?? null,
    project: row[14] ?? null,
    confidence: row[15] ?? null,
    value: row[16] ?? null,
    fingerprint: row[17] ?? null,
    tripwire: row[18] ?? null,
    exposure: row[19] ?? null,
    place: row[20] ?? null,
    row,
    digest,
  }
}
