const PLAIN = /^[\x20-\x7e]*$/
const UNSAFE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu
const NAMED: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }

/**
 * Spells out control, direction and invisible characters, so that text from a log can neither
 * drive a terminal nor hide part of itself from the reader.
 */
export function printable(text: string, maxLength = Infinity): string {
  const cut = text.length > maxLength ? `${text.slice(0, maxLength - 1)}…` : text
  if (PLAIN.test(cut)) return cut
  return cut.replace(UNSAFE, (char) => NAMED[char] ?? `\\u{${char.codePointAt(0)!.toString(16)}}`)
}
