import { isSignificant } from './unicode'
import { isDigit, latin1 } from './view'

/** From this many digits on, a chance match is out of the question. */
export const SAFE_DIGITS = 13
const MAX_GAP = 16

/** The separators beside `edge`, if at least `digits` digits lie beyond them. */
function gapToDigits(bytes: Uint8Array, edge: number, step: number, digits: number) {
  let gap: string | undefined
  let seen = 0
  for (let at = edge + step; Math.abs(at - edge) <= MAX_GAP * digits; at += step) {
    const byte = bytes[at]
    if (byte === undefined || (isSignificant(byte) && !isDigit(byte))) break
    if (!isDigit(byte)) continue
    gap ??= latin1(bytes, Math.min(at, edge) + 1, Math.max(at, edge))
    if (++seen === digits) return gap
  }
  return undefined
}

/**
 * Whether the digits at these offsets are a number of their own, not part of a longer one or of a
 * table. Decoding leaves noise at a value's ends, so there a stray digit or two does not count.
 */
export function standsAlone(bytes: Uint8Array, offsets: Uint32Array, isNoisy: boolean): boolean {
  const first = offsets[0]!
  const last = offsets.at(-1)!
  const gaps = new Set<string>()
  for (let at = 1; at < offsets.length; at++) {
    const from = offsets[at - 1]! + 1
    if (offsets[at]! > from) gaps.add(latin1(bytes, from, Math.min(offsets[at]!, from + MAX_GAP)))
  }
  if (gaps.size > 1 && [...gaps].some((gap) => /[,.:;()[\]{}]/.test(gap))) return false

  const digits = isNoisy ? 3 : 1
  const before = gapToDigits(bytes, first, -1, digits)
  const after = gapToDigits(bytes, last, 1, digits)
  const written = latin1(bytes, first, Math.min(last + 1, first + MAX_GAP))
  if (/^(?:\d{3}-\d\d-\d{4}|\d{4}-\d\d-\d{3})$/.test(written)) return true
  if (before === '' || after === '' || (before === '.' && gaps.size === 0)) return false
  if (/^\d{3} \d\d \d{4}$/.test(written)) return true
  return ![before, after].some((gap) => gap !== undefined && gaps.has(gap))
}
