import { randomInt } from 'node:crypto'
import { hostname } from 'node:os'
import type { PerchEvent } from '#shared/api/events'
import type { ExportFormat } from '#shared/features/export/api'
import { CSV_HEADER, csvRows } from '#shared/features/export/csv'
import { withHost, withOrigin, type Machine } from '#shared/features/export/machine'
import { detectionFinding } from '#shared/features/export/ocsf'
import { toJson } from '#shared/util/plain-output'
import { VERSION } from '#electron/platform/version'
import type { Store } from '#electron/monitor/db/store'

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

/** Lines that are shipped may be delivered twice, so they always have a `uid`. */
export function encoderFor(format: ExportFormat, machine: Machine, isShipped = false): Encoder {
  if (format === 'csv') return { header: CSV_HEADER, lines: (events) => csvRows(events, machine) }
  if (format === 'ocsf') return jsonLines((event) => detectionFinding(event, machine))
  return jsonLines((event) =>
    isShipped ? withOrigin(event, machine) : withHost(event, machine.host),
  )
}
