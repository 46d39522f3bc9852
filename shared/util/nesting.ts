/** Far beyond real data, and far below where walking a value would overflow the stack. */
export const MAX_NESTING = 500
export const TOO_DEEP = `nested more than ${MAX_NESTING} levels deep`

const [QUOTE, BACKSLASH, OPEN, CLOSE] = [0x22, 0x5c, 0x7b, 0x7d]
/** Set, it turns a square bracket into a curly one. */
const CURLY_BIT = 0x20

function countUpTo(limit: number, text: string, char: string): number {
  let count = 0
  for (let at = -1; count < limit && (at = text.indexOf(char, at + 1)) >= 0;) count++
  return count
}

function endOfString(json: string, start: number): number {
  for (let at = start; (at = json.indexOf('"', at + 1)) >= 0;) {
    let escapes = 0
    while (json.charCodeAt(at - escapes - 1) === BACKSLASH) escapes++
    if (escapes % 2 === 0) return at
  }
  return json.length
}

/** Asked before parsing, since a few megabytes of brackets would fill the heap. */
export function isTooDeep(json: string, limit = MAX_NESTING): boolean {
  if (countUpTo(limit + 1, json, '{') + countUpTo(limit + 1, json, '[') <= limit) return false
  for (let at = 0, depth = 0; at < json.length; at++) {
    const code = json.charCodeAt(at)
    if (code === QUOTE) at = endOfString(json, at)
    else if ((code | CURLY_BIT) === CLOSE) depth--
    else if ((code | CURLY_BIT) === OPEN && ++depth > limit) return true
  }
  return false
}
