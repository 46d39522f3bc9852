import { EVENT_COLUMNS, type EventColumn, type EventRow } from './event-row'
import type { Statements } from './statements'

// Binding values is most of the cost of an insert. So what many events have in common goes into a
// temporary table once, and each row binds only the rest.

const placesOf = (columns: EventColumn[]) => columns.map((name) => EVENT_COLUMNS.indexOf(name))

const OWN: EventColumn[] = ['time', 'agent', 'detail', 'line']
/** Null in fullsend's findings, which are the bulk of a large import. */
const OWN_TO_SOME: EventColumn[] = [
  'value',
  'fingerprint',
  'place',
  'variable',
  'place_line',
  'call_id',
  'uid',
]
const SHARED = EVENT_COLUMNS.filter((name) => !['id', ...OWN, ...OWN_TO_SOME].includes(name))
const SHARED_PLACES = placesOf(SHARED)
const WIDE_PLACES = placesOf(OWN_TO_SOME)
const RULE = EVENT_COLUMNS.indexOf('rule')
const ROWS_PER_STATEMENT = [64, 8, 1]
/** Keeps the search linear when no two events are alike. */
const TEMPLATES_COMPARED = 16

export const CREATE_TEMPLATES = `CREATE TEMP TABLE templates (number INTEGER PRIMARY KEY, ${SHARED.join()})`
const ADD_TEMPLATE = `INSERT OR REPLACE INTO templates VALUES (?${', ?'.repeat(SHARED.length)})`

/** Events that differ only in when, who and the detail. */
export interface RowTemplate {
  like: EventRow
  count: number
}

function isAlike(a: EventRow, b: EventRow): boolean {
  for (const at of SHARED_PLACES) if (a[at] !== b[at]) return false
  return true
}

/** The templates, and the number of each row's. */
function templatesOf(rows: EventRow[]): { templates: RowTemplate[]; numbers: number[] } {
  const templates: RowTemplate[] = []
  const byRule = new Map<unknown, number[]>()
  const numbers = rows.map((row) => {
    let latest = byRule.get(row[RULE])
    if (!latest) byRule.set(row[RULE], (latest = []))
    let number = latest.find((known) => isAlike(templates[known]!.like, row))
    if (number === undefined) {
      number = templates.push({ like: row, count: 0 }) - 1
      if (latest.push(number) > TEMPLATES_COMPARED) latest.shift()
    }
    templates[number]!.count++
    return number
  })
  return { templates, numbers }
}

function insertsOf(own: EventColumn[]) {
  const inserts = ROWS_PER_STATEMENT.map((count) => {
    const tuples = Array.from({ length: count }, (_, n) => `(${n}, ?${', ?'.repeat(own.length)})`)
    const sql = `INSERT OR FAIL INTO events (id, ${[...own, ...SHARED].join()})
      SELECT ? + column1, ${own.map((_, n) => `column${n + 3}`).join()}, ${SHARED.join()}
      FROM (VALUES ${tuples.join()}) CROSS JOIN templates ON number = column2`
    return { count, sql }
  })
  return { places: placesOf(own), inserts }
}

const NARROW = insertsOf(OWN)
const WIDE = insertsOf([...OWN, ...OWN_TO_SOME])

/** For rows with consecutive ids, inside a transaction. */
export function insertEvents(sql: Statements, rows: EventRow[]): RowTemplate[] {
  const { templates, numbers } = templatesOf(rows)
  templates.forEach(({ like }, n) =>
    sql.run(ADD_TEMPLATE, n, ...SHARED_PLACES.map((at) => like[at])),
  )
  const isWide = rows.some((row) => WIDE_PLACES.some((at) => row[at] !== null))
  const { places, inserts } = isWide ? WIDE : NARROW

  let done = 0
  for (const { count, sql: insert } of inserts) {
    const values = Array<unknown>(count * (places.length + 1))
    while (done + count <= rows.length) {
      const [firstId] = rows[done]!
      for (let next = 0; next < values.length; done++) {
        values[next++] = numbers[done]
        for (const at of places) values[next++] = rows[done]![at]
      }
      sql.run(insert, firstId, ...values)
    }
  }
  return templates
}
