/*
 * A shape describes a key as a vendor's docs do: literal text, {uuid}, {hex:32} for exactly 32
 * characters, and {alnum:36:30-251} for usually 36, but anything from 30 to 251.
 */
const FIELD = /\{(\w+)(?::(\d+)(?::(\d+)-(\d+))?)?\}/g

const ALPHABETS: Record<string, string> = {
  digits: '0-9',
  hex: '0-9a-f',
  HEX: '0-9A-Fa-f',
  letters: 'A-Za-z',
  lower: 'a-z0-9',
  upper: 'A-Z0-9',
  base32: 'A-Z2-7',
  alnum: 'A-Za-z0-9',
  base64: 'A-Za-z0-9+/',
  url: '\\w\\-',
  any: '\\w+/=.~\\-',
  escaped: '\\w+/=%\\-',
}
const UUID = '[0-9A-Fa-f]{8}(?:-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}'

/** The shape as the source of a regular expression. */
export function sourceOf(shape: string): string {
  return shape
    .replace(/[.+*?^$|()[\]\\]/g, '\\$&')
    .replace(FIELD, (_, name: string, usual: string, min = usual, max = usual) => {
      if (name === 'uuid') return UUID
      const run = `[${ALPHABETS[name]}]{${min},${max}}`
      return name === 'base64' ? `${run}={0,2}` : run
    })
}

/** Asserts that the key ends here, so that part of a longer string never matches. */
export function endOf(shape: string): string {
  // A key that can run to hundreds of characters ends where it ends; backtracking through it is slow.
  if (/\{(?:any|url):\d+:\d+-(?:[3-9]\d\d|\d{4})\}$/.test(shape)) return '(?<!\\.)'
  if (/\{any:[^{]*$/.test(shape)) return '(?<!\\.)(?![\\w+/=~-]|\\.\\w)'
  if (/\{base64:[^{]*$/.test(shape)) return '(?![\\w+/=])'
  return /\{url:[^{]*$/.test(shape) ? '(?![\\w-])' : '(?!\\w)'
}

/** A key of the usual length, in the notation of a rule's examples. */
export function sampleOf(shape: string): string {
  return shape.replace(/:\d+-\d+\}/g, '}').replace(/\{(?:any|escaped):/g, '{alnum:')
}
