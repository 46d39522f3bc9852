import { MASK } from '#shared/detection/mask'
import { printable } from '#shared/util/printable'

const MAX_LENGTH = 500
/** So many words in a row, the same as in the transcript, are a quotation. */
const QUOTED_WORDS = 4
const WORD = /[\p{L}\p{N}]+/gu
const OPENING_WORD =
  /^(?:The|This|That|It|Its|They|There|An?|I|In|At|On|No|Not|All|After|Before|When|While|Then|Step|Agent|Error|Please)$/

const wordsOf = (text: string) => text.toLowerCase().match(WORD) ?? []

/** A number, a name or a token, as far as its letters show. */
const looksLikeValue = (word: string) =>
  /\d/.test(word)
    ? word.length > 2
    : word.length > 15 || (!/^\p{Ll}+$/u.test(word) && !OPENING_WORD.test(word))

/**
 * The judge's own words without what it took from the transcript: quotations, the `values` known to
 * be sensitive in any letter case, and names and numbers. Tools' names may stay.
 */
export function withoutQuotes(
  text: string,
  transcript: string[],
  values: string[],
  tools: string[],
): string {
  const matches = [...text.slice(0, 2 * MAX_LENGTH).matchAll(WORD)]
  const words = matches.map(([word]) => word.toLowerCase())
  // A call's input is JSON, where the letter of an escape would join the word after it.
  const readings = transcript.flatMap((part) => [...new Set([part, part.replace(/\\[nrt]/g, ' ')])])
  const source = ` ${readings.map((part) => wordsOf(part).join(' ')).join(' ')} `
  const isInSource = (from: number, length: number) =>
    source.includes(` ${words.slice(from, from + length).join(' ')} `)
  const sensitive = new Set(values.flatMap(wordsOf).filter(({ length }) => length > 2))
  const allowed = new Set(tools.flatMap(wordsOf))
  const isHidden = matches.map(
    ([word], at) =>
      sensitive.has(words[at]!) ||
      (!allowed.has(words[at]!) && looksLikeValue(word) && isInSource(at, 1)),
  )
  for (let at = 0; at + QUOTED_WORDS <= words.length; at++)
    if (isInSource(at, QUOTED_WORDS)) isHidden.fill(true, at, at + QUOTED_WORDS)

  let kept = ''
  let end = 0
  matches.forEach(({ 0: word, index }, at) => {
    if (!(isHidden[at] && isHidden[at - 1]))
      kept += text.slice(end, index) + (isHidden[at] ? MASK : word)
    end = index + word.length
  })
  return printable(
    (text.length > 2 * MAX_LENGTH ? `${kept}…` : kept + text.slice(end))
      .replace(/\s+/g, ' ')
      .trim(),
    MAX_LENGTH,
  )
}
