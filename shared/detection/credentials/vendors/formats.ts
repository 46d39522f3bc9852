import type { Confidence, Examples } from '#shared/detection/model'
import type { CredentialRule, VendorRule } from '../rule'
import { isRandom } from './randomness'
import { endOf, sampleOf, sourceOf } from './shape'

/** One way to write a vendor's key. Only its keywords are needed before one of them is seen. */
interface Format {
  keywords: string[]
  confidence: CredentialRule['confidence']
  compile(): RegExp
  examples(): Examples
}

/** Not inside a word, though an escaped newline or a percent code may come just before. */
const START = '(?:(?<![A-Za-z0-9])|(?<=\\\\[nrt]|%[0-9A-F]{2}))'

/** Most lists are one word, and a split takes longer than a search. */
export const wordsOf = (list: string) => (list.includes(' ') ? list.split(' ') : [list])

const oneOf = (texts: string[]) => `(?:${texts.map(sourceOf).join('|')})`

const usesOf = (key: string) => [`«${key}»`, `{"sent": "«${key}»"}`, `Try «${key}», please`]

/** A key that starts with one of these space-separated prefixes. */
export function prefixed(list: string, shape: string, level: Confidence = 'high'): Format {
  return {
    keywords: wordsOf(list.toLowerCase()),
    confidence: (_, match) => (isRandom(match.groups!.body!) ? level : null),
    compile: () =>
      new RegExp(`${START}${oneOf(wordsOf(list))}(?<body>${sourceOf(shape)})${endOf(shape)}`, 'y'),
    examples: () => ({
      yes: wordsOf(list).flatMap((prefix) => usesOf(prefix + sampleOf(shape))),
      no: wordsOf(list).flatMap((prefix) => [
        `${prefix}{alnum:4}`,
        `${prefix}name_of_some_setting_that_the_program_reads`,
        `word${prefix}${sampleOf(shape)}`,
      ]),
    }),
  }
}

/** The format without its test for randomness. */
export const certain = (format: Format): Format => ({ ...format, confidence: 'high' })

/** A key with one of these space-separated marks in its middle. */
export function marked(before: string, list: string, after = ''): Format {
  return {
    keywords: wordsOf(list.toLowerCase()),
    confidence: (value) => (isRandom(value) ? 'high' : null),
    compile: () =>
      new RegExp(
        `(?=${oneOf(wordsOf(list))})(?<=${START}(?<lead>${sourceOf(before)}))` +
          `${oneOf(wordsOf(list))}${sourceOf(after)}${endOf(after)}`,
        'y',
      ),
    examples: () => ({
      yes: wordsOf(list).flatMap((mark) => usesOf(sampleOf(before + mark + after))),
      no: wordsOf(list).map((mark) => `a ${mark} b`),
    }),
  }
}

/** A secret that follows one of these space-separated pieces of a URL, as a webhook's does. */
export function inUrl(list: string, shape: string, level: Confidence = 'high'): Format {
  return {
    keywords: wordsOf(list.toLowerCase()),
    confidence: (value) => (isRandom(value) ? level : null),
    compile: () =>
      new RegExp(`${oneOf(wordsOf(list))}(?<value>${sourceOf(shape)})${endOf(shape)}`, 'y'),
    examples: () => ({
      yes: wordsOf(list).map((place) => `curl "https://${place}«${sampleOf(shape)}»"`),
      no: wordsOf(list).map((place) => `https://${place}$SECRET_PART`),
    }),
  }
}

/** A format that no shape describes. */
export function matching(keywords: string[], compile: () => RegExp, examples: Examples): Format {
  return {
    keywords,
    confidence: (value) => (isRandom(value) ? 'high' : null),
    compile,
    examples: () => examples,
  }
}

/** From the vendor's name into its section or call: `acme:⏎ key`, `["acme"]["key"]`, `Acme({ key`. */
const OPENER = `(?:["'\\]]{0,2} ?[:=(\\[{][ ({]{0,3}\\s{0,16}["']?)?`
const WORDS = '(?<words>[\\w .-]{0,40}?)(?<! )'
const SIGNS = `[ \\t"'\`\\\\\\]:=>,(?]`
/** From the setting's name to its value, past a type, a scheme or a `value:` line. */
const ASSIGNS =
  `(?:${SIGNS}{1,32}(?:(?:string|str|bearer|token)${SIGNS}{1,8}|\\r?\\n[ \\t]{0,16}["'])?` +
  `|["',]{0,2}\\s{1,24}"?value${SIGNS}{1,6})`

const SECRET_WORD = /key|token|secret|pass(?:w|\b)|pwd|auth(?!or)|cred|login|api\b|(?:\b|_)pat\b/i
const NO_SECRET_WORD =
  /sha\d|hash|checksum|digest|commit|version|fingerprint|integrity|keyword|cache|tenant/i
const PUBLIC_WORD = /pub(?:lic|lishable|_)|site_?key|(?:[_. -]id|[a-z]Id|ID)\W{0,3}$/

function judgeNamed(value: string, match: RegExpExecArray, level: Confidence): Confidence | null {
  const { input, index } = match
  const before = /[\w.-]*$/.exec(input.slice(Math.max(0, index - 24), index))![0]
  const startsWord = !/[A-Za-z]$/.test(before) || /[a-z][A-Z]/.test(before.at(-1)! + input[index])
  if (!startsWord && input[index - 2] !== '\\') return null
  if (!isRandom(value) || !/\d|[a-z][A-Z]/.test(value)) return null
  const words = match.groups!.words!
  if (NO_SECRET_WORD.test(words)) return null
  if (PUBLIC_WORD.test(words) || /PUBLI/.test(before + words)) return 'low'
  const setting = before + match[0].slice(0, -value.length)
  if (SECRET_WORD.test(setting)) return level
  // Only with `=`: a lockfile has a package's name, a colon and a hash.
  return words === '' && setting.includes('=') ? 'low' : null
}

/** A key with nothing to tell it by, in a setting that has one of the vendor's space-separated names. */
export function named(list: string, shapes: string, level: Confidence = 'high'): Format {
  const names = wordsOf(list)
  return {
    keywords: names,
    confidence: (value, match) => judgeNamed(value, match, level),
    compile: () => {
      const values = shapes.split(' ').map((shape) => sourceOf(shape) + endOf(shape))
      const value = `(?<value>${values.join('|')})(?![(+/-]|\\.\\w)`
      return new RegExp(oneOf(names) + OPENER + WORDS + ASSIGNS + value, 'iy')
    },
    examples: () => {
      const keys = shapes.split(' ').map(sampleOf)
      return {
        yes: names.flatMap((name) =>
          keys.flatMap((key) => [
            `${name.toUpperCase()}_SECRET_KEY=«${key}»`,
            `{"${name}Secret": "«${key}»"}`,
          ]),
        ),
        no: names.flatMap((name) => [
          `${name}_key = process.env.KEY_OF_THE_PRODUCTION_ACCOUNT_V2`,
          `${name}_key_checksum: {hex:32}`,
        ]),
      }
    },
  }
}

/** The rules load on every hook event, so a pattern is built at its first use. */
class LazyRule implements VendorRule {
  readonly keywords: string[]
  readonly confidence: Format['confidence']
  private compiled: RegExp | undefined

  constructor(
    readonly type: string,
    readonly title: string,
    private readonly format: Format,
  ) {
    this.keywords = format.keywords
    this.confidence = format.confidence
  }

  /** A webhook can only post, so it weighs what Slack's does. */
  get weight() {
    return this.type.endsWith('_webhook') ? 5 : undefined
  }

  get pattern() {
    return (this.compiled ??= this.format.compile())
  }

  get examples() {
    return this.format.examples()
  }
}

/** The rules of one type. */
export function vendor(type: string, title: string, ...formats: Format[]): VendorRule[] {
  return formats.map((format) => new LazyRule(type, title, format))
}
