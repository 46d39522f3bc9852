import { randomInt } from 'node:crypto'
import { hostname } from 'node:os'
import type { PerchEvent } from '#shared/api/events'
import type { ExportFormat } from '#shared/api/export'
import { CSV_HEADER, csvRows } from '#shared/export/csv'
import { withOrigin, type Machine } from '#shared/export/machine'
import { detectionFinding } from '#shared/export/ocsf'
import { toJson } from '#shared/text/plain-output'
import { VERSION } from '../../system/version'
import type { Store } from '../store/store'

export interface Encoder {
  header: string
  /** One line for each event. */
  lines: (events: PerchEvent[]) => string
}

/** Kept beside the count of ids, so that a new database, which counts from 1, gets a new one. */
function installationOf({ sql, counters }: Store): string {
  const read = () => counters.get('installation')
  if (read() === undefined)
    sql.run(`INSERT OR IGNORE INTO counters VALUES ('installation', ?)`, randomInt(2 ** 48 - 1))
  return read()!.toString(16).padStart(12, '0')
}

export function machineOf(store: Store): Machine {
  return { host: hostname(), installation: installationOf(store), version: VERSION }
}

function jsonLines(objectOf: (event: PerchEvent) => object): Encoder {
  return {
    header: '',
    lines: (events) => events.map((event) => `${toJson(objectOf(event))}\n`).join(''),
  }
}

/** Lines that are shipped get mixed with other machines', so they always say where they are from. */
export function encoderFor(format: ExportFormat, machine: Machine, isShipped = false): Encoder {
  if (format === 'csv') return { header: CSV_HEADER, lines: (events) => csvRows(events, machine) }
  if (format === 'ocsf') return jsonLines((event) => detectionFinding(event, machine))
  return jsonLines((event) => (isShipped ? withOrigin(event, machine) : event))
}
