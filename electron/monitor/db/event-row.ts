import type { ParsedEvent } from '#shared/events/model'
import { projectKey } from '#shared/events/machines'
import type { IndexRow } from './block'

/** In the table's own order, which is the order that a digest covers. */
// prettier-ignore
export const EVENT_COLUMNS = [
  'id', 'time', 'received', 'kind', 'rule', 'severity', 'agent', 'detail', 'file_id', 'line', 'live', 'alert',
  'action', 'scanner', 'project', 'confidence', 'value', 'fingerprint', 'tripwire', 'exposure', 'place',
  'outcome', 'agent_kind', 'tool', 'response', 'set_by', 'set_in', 'preset',
  'variable', 'place_line', 'harmless', 'leak_class', 'destination', 'call_id', 'host', 'uid', 'was_alert',
] as const
export type EventColumn = (typeof EVENT_COLUMNS)[number]

/** What storing adds to an event. */
export interface StorageFields {
  id: number
  received: number
  fileId: number
  line: number
  live: number
  alert: number
}

export function rowOf(
  event: ParsedEvent,
  { id, received, fileId, line, live, alert }: StorageFields,
) {
  // prettier-ignore
  return [
    id, event.time, received, event.kind, event.rule, event.severity, event.agent, event.detail, fileId, line, live, alert,
    event.action, event.scanner, event.project, event.confidence, event.value, event.fingerprint, event.tripwire, event.exposure, event.place,
    event.outcome, event.agentKind, event.tool, event.response, event.setBy, event.setIn, event.preset,
    event.variable, event.placeLine, event.harmless, event.leakClass, event.destination, event.callId,
    event.host ?? null, event.uid ?? null, event.wasAlert ? 1 : null,
  ] satisfies [unknown, ...unknown[]]
}

export type EventRow = ReturnType<typeof rowOf>

export function indexRowOf(row: EventRow): IndexRow {
  const [id, time, , kind, rule, severity, agent, detail, file, , , alert, action, , project] = row
  return {
    id,
    time,
    kind,
    rule,
    severity,
    agent,
    detail,
    file,
    alert,
    action,
    project: projectKey(row[34], project),
    harmless: row[30],
  }
}

/** An event whose row was made ahead of time, as history, on a guess at its id and its file's. */
export interface ReadyEvent extends ParsedEvent {
  row: EventRow
  /** Empty where it was left to whoever stores the row. */
  digest: string
}

export function isReady(
  event: ParsedEvent | ReadyEvent,
  id: number,
  fileId: number,
): event is ReadyEvent {
  return 'row' in event && event.row[0] === id && event.row[8] === fileId
}

export function eventOf(row: EventRow, digest = ''): ReadyEvent {
  return {
    time: row[1],
    kind: row[3],
    rule: row[4],
    severity: row[5],
    agent: row[6],
    detail: row[7],
    action: row[12],
    scanner: row[13],
    project: row[14],
    confidence: row[15],
    value: row[16],
    fingerprint: row[17],
    tripwire: row[18],
    exposure: row[19],
    place: row[20],
    outcome: row[21],
    agentKind: row[22],
    tool: row[23],
    response: row[24],
    setBy: row[25],
    setIn: row[26],
    preset: row[27],
    variable: row[28],
    placeLine: row[29],
    harmless: row[30],
    leakClass: row[31],
    destination: row[32],
    callId: row[33],
    host: row[34],
    uid: row[35],
    wasAlert: row[36] === 1,
    row,
    digest,
  }
}
