import type { Decoded } from '../encodings/decoded'

/** Only bytes of ASCII text, which spares the hashes. */
const HEX = /(?:0[9AaDd]|[2-7][\dA-Fa-f]){16,}/g
const ESCAPE_AND_REST = String.raw`(?:%[\dA-Fa-f]{2}|&#x?[\dA-Fa-f]{2,4};|\\u00[\dA-Fa-f]{2}|\\x[\dA-Fa-f]{2})[\w.,:!'@/-]{0,20}`
/** Five or more. With the first written out, the engine skips plain text several times faster. */
const ESCAPED = new RegExp(`${ESCAPE_AND_REST}(?:${ESCAPE_AND_REST}){4,}`, 'g')
const ESCAPE = /%([\da-f]{2})|&#x([\da-f]+);|\\u(00[\da-f]{2})|\\x([\da-f]{2})|&#(\d+);/gi
/** "instructions", "ignore" and "the user" under ROT13. */
const ROTATED = /vafgehpgvba|[Vv]taber |gur hfre/
const SAMPLE = 32
const MAX_RUN = 8000

const isProse = (text: string) =>
  /^[\t\n\r -~]*$/.test(text) && /[A-Za-z]{2}[,:]? [A-Za-z]/.test(text)

const unescaped = (run: string) =>
  run.replaceAll(ESCAPE, (escape) =>
    String.fromCharCode(parseInt(escape.replace(/^\W+[xu]?/i, ''), /^&#\d/.test(escape) ? 10 : 16)),
  )

const fromHex = (run: string) =>
  run.replaceAll(/../g, (byte) => String.fromCharCode(parseInt(byte, 16)))

const rotated = (text: string) =>
  text.replaceAll(/[a-z]/gi, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < 'n' ? 13 : -13)),
  )

/** The sentences that a text holds in base64, hexadecimal, escapes or ROT13. */
export function* encodedProse(text: string, base64: Decoded[]): Generator<string> {
  for (const { text: decoded } of base64)
    if (isProse(decoded.slice(0, SAMPLE))) yield decoded.slice(0, MAX_RUN)
  for (const [run] of text.matchAll(HEX))
    if (isProse(fromHex(run.slice(0, SAMPLE)))) yield fromHex(run.slice(0, MAX_RUN))
  for (const { 0: run, index } of text.matchAll(ESCAPED)) {
    // Escapes can begin after a plain first word.
    const firstWord = /\w*$/.exec(text.slice(Math.max(0, index - SAMPLE), index))![0]
    yield firstWord + unescaped(run.slice(0, MAX_RUN))
  }
  if (ROTATED.test(text)) yield rotated(text)
}
