import { NO_LEAK_DETAILS, NO_POLICY, type ParsedEvent } from '#shared/events/model'
import { safeDetail } from '#shared/events/formats/fields'
import type { Store } from '../db/store'
import { maskerFor } from '#electron/state/app-masker'

type Report = Pick<ParsedEvent, 'rule' | 'severity' | 'detail'> &
  Partial<
    Pick<
      ParsedEvent,
      'agent' | 'tripwire' | 'time' | 'action' | 'scanner' | 'project' | 'agentKind'
    >
  >

/** Call it inside a transaction. An event of severity `info` is history. */
export function raiseIntegrityEvent(store: Store, path: string, report: Report): void {
  raiseMonitorEvent(store, path, { ...report, kind: 'integrity', outcome: 'not-blocked' })
}

/** Stores something that the monitor found itself, and that no log line holds. */
export function raiseMonitorEvent(
  store: Store,
  path: string,
  report: Report & Pick<ParsedEvent, 'kind' | 'outcome'>,
): void {
  const now = Date.now()
  const masked = maskerFor(store.folder).record(report)
  const event: ParsedEvent = {
    time: now,
    agent: null,
    agentKind: store.agents.byIds([report.agent ?? null])[0]?.kind ?? null,
    tripwire: null,
    scanner: 'perch_monitor',
    action: null,
    project: null,
    confidence: null,
    value: null,
    fingerprint: null,
    exposure: null,
    place: null,
    callId: null,
    ...NO_LEAK_DETAILS,
    ...NO_POLICY,
    ...masked,
    detail: safeDetail(masked.detail),
  }
  store.writer.add(
    [{ event, line: 0, isLive: report.severity !== 'info' }],
    store.files.idOf(path),
    now,
  )
}
