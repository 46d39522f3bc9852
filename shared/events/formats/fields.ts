import { maskCredentials } from '#shared/detection/mask'
import { printable } from '#shared/util/printable'

/** A line's keys, folded so that `trace_id`, `TraceID` and `traceId` are all `traceid`. */
export type Fields = Readonly<Record<string, unknown>>

const MAX_CACHED = 2048

/** Logs repeat the same few keys and labels, so each is worked out once. */
function remembering(compute: (text: string) => string): (text: string) => string {
  let known = new Map<string, string>()
  return (text) => {
    if (text === '') return text
    let result = known.get(text)
    if (result === undefined) {
      result = compute(text)
      // After `clear`, V8 keeps every later table alive until the next full collection.
      if (known.size >= MAX_CACHED) known = new Map()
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

/** Most lines have the keys of the line before them. */
let layout = { keys: [] as string[], aliases: [] as { key: string; folded: string }[] }

function layoutOf(keys: string[]): typeof layout {
  // Of keys that fold alike, the last counts.
  const byFolded = new Map(keys.map((key) => [foldKey(key), key]))
  const aliases = Array.from(byFolded, ([folded, key]) => ({ key, folded }))
  return { keys, aliases: aliases.filter(({ key, folded }) => key !== folded) }
}

/** Adds the folded keys to the record itself. */
export function foldFields(record: Record<string, unknown>): Fields {
  const keys = Object.keys(record)
  if (keys.length !== layout.keys.length || keys.some((key, at) => key !== layout.keys[at]))
    layout = layoutOf(keys)
  for (const { key, folded } of layout.aliases) record[folded] = record[key]
  return record
}

export function textField(value: unknown): string {
  if (typeof value === 'string') return value
  return typeof value === 'number' ? String(value) : ''
}

/** A short field such as a name or an id, safe to show; null when it is missing or blank. */
export const labelField = (value: unknown) => safeLabel(textField(value)) || null

export const wordField = (value: unknown) => safeWord(textField(value)) || null

const safeAgent = remembering((text) => safeLabel(text).replace(/^(?:unknown|current)$/i, ''))

/** Null also for the placeholders that the tools write when they have no id. */
export const agentField = (value: unknown) => safeAgent(textField(value)) || null

const MAX_DETAIL = 4000

/** Masks more than is kept, so that the cut cannot hide the end of a credential from the mask. */
export const safeDetail = remembering((text) =>
  printable(maskCredentials(text.slice(0, 4 * MAX_DETAIL)), MAX_DETAIL),
)
