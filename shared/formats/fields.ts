import { maskCredentials } from '../text/mask'
import { printable } from '../text/printable'

/** A line's keys, folded so that `trace_id`, `TraceID` and `traceId` are all `traceid`. */
export type Fields = Pick<ReadonlyMap<string, unknown>, 'get' | 'has'>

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

class FoldedFields implements Fields {
  constructor(
    private readonly places: ReadonlyMap<string, number>,
    private readonly values: unknown[],
  ) {}

  has(key: string): boolean {
    return this.places.has(key)
  }

  get(key: string): unknown {
    const place = this.places.get(key)
    return place === undefined ? undefined : this.values[place]
  }
}

/** Most lines have the keys of the line before them. */
let layout = { keys: [] as string[], places: new Map<string, number>() }

export function foldFields(record: Record<string, unknown>): Fields {
  const keys = Object.keys(record)
  if (keys.length !== layout.keys.length || keys.some((key, at) => key !== layout.keys[at]))
    layout = { keys, places: new Map(keys.map((key, at) => [foldKey(key), at])) }
  return new FoldedFields(layout.places, Object.values(record))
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

const safeAgent = remembering((text) => safeLabel(text).replace(/^(?:unknown|current)$/i, ''))

/** Null also for the placeholders that the tools write when they have no id. */
export function agentField(fields: Fields, key: string): string | null {
  return safeAgent(textField(fields, key)) || null
}

const MAX_DETAIL = 4000

/** Masks more than is kept, so that the cut cannot hide the end of a credential from the mask. */
export const safeDetail = remembering((text) =>
  printable(maskCredentials(text.slice(0, 4 * MAX_DETAIL)), MAX_DETAIL),
)
