import { maskCredentials } from '../text/mask'
import { printable } from '../text/printable'

/** A line's keys, folded so that `trace_id`, `TraceID` and `traceId` are all `traceid`. */
export type Fields = ReadonlyMap<string, unknown>

const MAX_CACHED = 4096

/** Logs repeat the same few keys and labels, so each is worked out once. */
function remembering(compute: (text: string) => string): (text: string) => string {
  const known = new Map<string, string>()
  return (text) => {
    let result = known.get(text)
    if (result === undefined) {
      result = compute(text)
      if (known.size >= MAX_CACHED) known.clear()
      if (text.length <= 256) known.set(text, result)
    }
    return result
  }
}

const foldKey = remembering((key) => key.toLowerCase().replace(/[\s_-]/g, ''))
const safeLabel = remembering((text) => printable(maskCredentials(text.trim().slice(0, 1000)), 200))

const safeWord = remembering((text) =>
  safeLabel(text).normalize('NFKC').toLowerCase().replace(/\.$/, ''),
)

export function foldFields(record: Record<string, unknown>): Fields {
  const fields = new Map<string, unknown>()
  for (const key in record) fields.set(foldKey(key), record[key])
  return fields
}

export function textField(fields: Fields, key: string): string {
  const value = fields.get(key)
  if (typeof value === 'string') return value
  return typeof value === 'number' ? String(value) : ''
}

/** A short field such as a name or an id, safe to show; null when it is missing or blank. */
export function labelField(fields: Fields, key: string): string | null {
  return safeLabel(textField(fields, key)) || null
}

export function wordField(fields: Fields, key: string): string | null {
  return safeWord(textField(fields, key)) || null
}

const PLACEHOLDER_IDS = new Set(['unknown', 'current'])

export function agentField(fields: Fields, key: string): string | null {
  const id = labelField(fields, key)
  return id === null || PLACEHOLDER_IDS.has(id.toLowerCase()) ? null : id
}

const MAX_DETAIL = 4000

/** Masks more than is kept, so that the cut cannot hide the end of a credential from the mask. */
export const safeDetail = remembering((text) =>
  printable(maskCredentials(text.slice(0, 4 * MAX_DETAIL)), MAX_DETAIL),
)
