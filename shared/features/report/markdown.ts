import { printable } from '#shared/util/printable'

// Ticket systems link addresses, mentions and issue numbers even when they are escaped, but never inside code.
// So whatever Perch did not write itself goes through `code`, or through `prose` if it is mostly Perch's words.

const MAX_LENGTH = 500
const PLAIN_WORD = /^[(“]?(?:\p{L}+(?:[’'-]\p{L}+)*|\d{1,4})[)”]?[.,:;]?$/u

/** One code span, on one line, that no text can end early. */
export function code(text: string): string {
  const shown = printable(text, MAX_LENGTH).trim() || '…'
  const longestRun = Math.max(0, ...(shown.match(/`+/g) ?? []).map((run) => run.length))
  const fence = '`'.repeat(longestRun + 1)
  return longestRun > 0 ? `${fence} ${shown} ${fence}` : `${fence}${shown}${fence}`
}

/** A sentence in which anything but an ordinary word is set as code. It must not begin a line. */
export function prose(text: string): string {
  const parts = printable(text, 2 * MAX_LENGTH).matchAll(
    /`([^`]+)`([.,:;]?)(?= |$)|(\S+?)([.,:;]?)(?= |$)/g,
  )
  return Array.from(parts, ([whole, quoted, afterQuoted, word, afterWord]) =>
    PLAIN_WORD.test(whole) ? whole : code(quoted ?? word!) + (afterQuoted ?? afterWord),
  ).join(' ')
}

export const codeList = (texts: string[]) => texts.map(code).join(', ')

/** A list item, with its details as a list within it. */
export function item(text: string, ...details: (string | null | false)[]): string {
  return [`- ${text}`, ...details.flatMap((detail) => (detail ? `  - ${detail}` : []))].join('\n')
}

/** Empty blocks are left out. An array is a list. */
export function blocks(...parts: (string | string[] | null | false)[]): string {
  return parts
    .map((part) => (Array.isArray(part) ? part.join('\n') : part))
    .filter(Boolean)
    .join('\n\n')
}

/** A ticket is read in other time zones than it was written in. */
export const utcTime = (time: number) => new Date(time).toISOString().slice(0, 19).replace('T', ' ')
