import { Random } from '#shared/util/random'

const DIGITS = '0123456789'
const LOWER = 'abcdefghijklmnopqrstuvwxyz'
const UPPER = LOWER.toUpperCase()
const ALNUM = DIGITS + LOWER + UPPER

const ALPHABETS = {
  digits: DIGITS,
  hex: `${DIGITS}abcdef`,
  HEX: `${DIGITS}ABCDEF`,
  letters: LOWER + UPPER,
  lower: LOWER + DIGITS,
  upper: UPPER + DIGITS,
  base32: `${UPPER}234567`,
  alnum: ALNUM,
  base64: `${ALNUM}+/`,
  url: `${ALNUM}-_`,
}

/** Fills in {uuid}, {} (nothing, to break up a literal) and {ALPHABET:LENGTH}. */
export function fill(template: string, random = new Random(1)): string {
  return template
    .replaceAll('{uuid}', () => random.uuid())
    .replace(/\{(\w+):(\d+)\}/g, (all, name, length) => {
      const alphabet = ALPHABETS[name]
      if (!alphabet) return all
      return Array.from(
        { length: +length },
        () => alphabet[random.between(0, alphabet.length - 1)],
      ).join('')
    })
    .replaceAll('{}', '')
}

/** A rule's true example, and the value that it marks. */
export function example(template: string, random?: Random) {
  const marked = fill(template, random)
  return { text: marked.replace(/[«»]/g, ''), value: /«([^»]*)»/.exec(marked)![1] }
}
