import type { ParsedEvent } from '../model'
import { isRecord } from '#shared/util/records'
import { isLeak, readLeak } from './canary'
import { CREDENTIALS_ONLY, foldFields } from './fields'
import { isFinding, readFinding } from './fullsend'
import { parseTimestamp } from '#shared/util/timestamp'
import { withTypedFields } from './typed-fields'
import { isExported, readExported } from './exported'

export const MAX_LINE_BYTES = 1024 * 1024
const MAX_DEPTH = 64

/** Fixed sentences, because a bad line's own text may hold a secret. */
export const CAUSES = {
  tooLong: 'longer than 1 MiB',
  notJson: 'not valid JSON',
  tooDeep: `nested more than ${MAX_DEPTH} levels deep`,
  cutOff: 'cut off before the end of the line',
  notObject: 'not a JSON object',
  unknownShape: 'neither a fullsend finding nor a Canary leak',
  noTimestamp: 'no timestamp',
  badTimestamp: 'timestamp is unreadable or ambiguous (expected a form like 2026-01-31T09:30:00Z)',
} as const

export type Cause = (typeof CAUSES)[keyof typeof CAUSES]

/** Whatever walks such a value, as `JSON.stringify` does, could run out of stack. */
export function isTooDeep(value: unknown, levelsLeft = MAX_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levelsLeft === 0 || Object.values(value).some((inner) => isTooDeep(inner, levelsLeft - 1))
}

/** The event that a line holds, or why it holds none. The content decides the format. */
export function parseLine(line: string, masks = CREDENTIALS_ONLY): ParsedEvent | Cause {
  let record: unknown
  try {
    record = JSON.parse(line)
  } catch {
    return CAUSES.notJson
  }
  const isFlat = !line.includes('[') && !line.includes('{', 1)
  if (!isFlat && isTooDeep(record)) return CAUSES.tooDeep
  if (!isRecord(record)) return CAUSES.notObject

  const fields = foldFields(record, masks)
  const read = isFinding(fields) ? readFinding : isLeak(fields) ? readLeak : null
  if (!read && !isExported(fields)) return CAUSES.unknownShape

  const timestamp = (read ? fields.timestamp : fields.time) ?? ''
  if (timestamp === '') return CAUSES.noTimestamp
  const time = parseTimestamp(timestamp)
  if (time === null) return CAUSES.badTimestamp
  if (!read) return readExported(fields, time, masks)
  return withTypedFields(read(fields, time, masks), fields.outcome, fields.agenttool)
}

/** A writer that died in mid-line leaves its fragment in front of the next writer's whole line. */
export function lineAfterFragment(line: string, masks = CREDENTIALS_ONLY): ParsedEvent | Cause {
  const start = Math.max(line.lastIndexOf('{"trace_id"'), line.lastIndexOf('{"type"'))
  return start > 0 ? parseLine(line.slice(start), masks) : CAUSES.notJson
}

/** True for a line of a known log, even one whose timestamp is at fault. */
export function isLogLine(result: object | Cause): boolean {
  return (
    typeof result !== 'string' || result === CAUSES.noTimestamp || result === CAUSES.badTimestamp
  )
}
