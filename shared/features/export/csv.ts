import { stringify } from 'csv-stringify/sync'
import type { PerchEvent } from '#shared/api/events'
import { printable } from '#shared/util/printable'
import { withOrigin, type Machine } from './machine'

// A follower appends under a header that is already written, so this list cannot grow.
// prettier-ignore
const COLUMNS = [
  'id', 'time', 'kind', 'rule', 'severity', 'agent', 'detail', 'source', 'acknowledged', 'alert',
  'line', 'action', 'scanner', 'project', 'confidence', 'value', 'tripwire', 'exposure', 'place', 'host', 'uid',
] as const

/** Without the byte order mark, Excel reads the file in the system's legacy encoding. */
export const CSV_HEADER = `\ufeff${COLUMNS.join(',')}\r\n`

// A spreadsheet that splits on semicolons starts a cell after each one, whatever the quoting.
const FORMULA_START = /(^|;)(?=[\s"]*[-=+@＝＋－＠﹦﹢﹣﹫−])/g

/** Text on one line, which no spreadsheet takes for a formula. */
function cellOf(value: string | number | boolean | null): string {
  if (typeof value !== 'string') return String(value ?? '')
  return printable(value).replace(FORMULA_START, "$1'")
}

export function csvRows(events: PerchEvent[], machine: Machine): string {
  const rows = events.map((event) => {
    const record = withOrigin(event, machine)
    return COLUMNS.map((column) => cellOf(record[column]))
  })
  return stringify(rows, { record_delimiter: '\r\n', quoted_match: ';' })
}
