import { maskCredentials } from '#shared/detection/mask'
import { printable } from '#shared/util/printable'
import { remembering } from '#shared/util/remembering'

/** A line's keys, folded so that `trace_id`, `TraceID` and `traceId` are all `traceid`. */
export type Fields = Readonly<Record<string, unknown>>

const foldKey = remembering((key) => key.toLowerCase().replace(/[\s_-]/g, ''))
const safeLabel = remembering((text) => printable(text.trim(), 200))

const safeWord = remembering((text) =>
  safeLabel(text).normalize('NFKC').toLowerCase().replace(/\.$/, ''),
)

/** Gives the function that masks the field with this folded key. */
export type FieldMasks = (key: string) => (text: string) => string

/** For a line that is only looked at. What is stored goes through the data folder's masker. */
export const CREDENTIALS_ONLY: FieldMasks = () => maskCredentials

const MAX_DETAIL = 4000
/** More is masked than is kept, so that the cut cannot hide the end of a value from the mask. */
export const MAX_MASKED = 4 * MAX_DETAIL

/** Most lines have the keys of the line before them. */
let layout = layoutOf([], CREDENTIALS_ONLY)

function layoutOf(keys: string[], masks: FieldMasks) {
  // Of keys that fold alike, the last counts.
  const byFolded = new Map(keys.map((key) => [foldKey(key), key]))
  // The time is stored as a number, and a leak's value gets a mask of its own form.
  const isReadRaw = (folded: string) => folded === 'timestamp' || folded === 'value'
  const fields = Array.from(byFolded, ([folded, key]) => ({
    key,
    folded,
    mask: isReadRaw(folded) ? null : masks(folded),
  }))
  return { keys, masks, fields }
}

/** Puts each field, masked, under its folded key in the record itself. No reader sees a raw value. */
export function foldFields(record: Record<string, unknown>, masks: FieldMasks): Fields {
  const keys = Object.keys(record)
  const isSame =
    keys.length === layout.keys.length && keys.every((key, at) => key === layout.keys[at])
  if (!isSame || masks !== layout.masks) layout = layoutOf(keys, masks)
  for (const { key, folded, mask } of layout.fields) {
    const value = record[key]
    const text = textField(value)
    const masked = mask ? mask(text.length > MAX_MASKED ? text.slice(0, MAX_MASKED) : text) : text
    if (masked !== text) record[folded] = masked
    else if (key !== folded) record[folded] = value
  }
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

/** A long field, safe to show. */
export const safeDetail = (text: string) => printable(text, MAX_DETAIL)
