import type { Libraries } from '../libraries'
import type { Confidence, Found } from '../model'
import type { Columns } from './columns'
import { lastIndexIn } from './characters'

const BEFORE = 64
const AFTER = 32
const ILLUSTRATING_LINE =
  /(?:^|\s)\/(?:\/|\*+ )|^\s+\* (?!\*)|^\s*(?:>>>|\.\.\.) |\((?:ex|e\.g\.):? |\b(?:expect|assert[\w.]*|equal)\(|(?:\w\(|=== ?)['"`][^'"`]{0,16}$|(?:[Ee]xample|e\.g\.).*`[^`\s]*$/
/** A manual's listing, known by its end when its start is far off. */
const LISTING_ENDS = /^(?:(?!```)[^])*(?:;|[})\]]);?\r?\n```\r?\n/
const CODE_FENCE = /^```(?:[jt]sx?|javascript|typescript|python|go|rust|java|ruby)\b/
const TEST_IMPORT =
  /['"](?:vitest|node:test|tape?|ava|chai|@jest\/globals)['"]|^import (?:pytest|unittest)/m
/** After a line break or a quoted comma, a word is the next field's name. */
const NEXT_FIELD = /\n|["'], ?|[,;].*[:=]/

/** "cardNumber_2" as "card number 2". */
function asWords(text: string): string {
  return text
    .replace(/([a-z])(?=[A-Z])/g, '$1 ')
    .replace(/_|\\[nrt]/g, ' ')
    .toLowerCase()
}

/** In Markdown's inline code, on a line that has more of it, as a manual's sentences do. */
function isAmongCodeSpans(line: string, after: string): boolean {
  const opened = line.split('`').length - 1
  const closed = after.split('\n', 1)[0]!.split('`').length - 1
  return opened % 2 === 1 && closed > 0 && opened + closed >= 4 && !line.includes('|')
}

/** A stretch of text that may be a value. All that is read around it has a fixed length. */
export class Candidate {
  readonly value: string
  private words?: { before: string; after: string }

  constructor(
    readonly text: string,
    readonly start: number,
    readonly end: number,
    readonly libraries: Libraries,
    private readonly columns?: Columns,
  ) {
    this.value = text.slice(start, end)
  }

  get digits(): string {
    return this.value.replace(/\D/g, '')
  }

  /** Digits alone, with nothing to group them. */
  get isBare(): boolean {
    return !/\D/.test(this.value)
  }

  before(length = BEFORE): string {
    return this.text.slice(Math.max(0, this.start - length), this.start)
  }

  after(length = AFTER): string {
    return this.text.slice(this.end, this.end + length)
  }

  /** The type that its column's heading names. */
  get column(): string | undefined {
    return this.columns?.labelAt(this.start, this.end)
  }

  /** In a named column, the heading counts and the neighbouring cells do not. */
  private get wordsAround() {
    if (this.words) return this.words
    const { column } = this
    return (this.words = column
      ? { before: `${column}: `, after: '' }
      : { before: asWords(this.before()), after: asWords(this.after()) })
  }

  /** Whether the words before it, in lower case, match a pattern that ends in $. */
  follows(pattern: RegExp): boolean {
    return pattern.test(this.wordsAround.before)
  }

  /** How far off the nearest match of a global pattern is. A word after the value counts as far. */
  distanceTo(pattern: RegExp): number {
    const { before, after } = this.wordsAround
    // One search of both sides, since a pattern's second run is what compiles it to machine code.
    const both = `${before}\n${after}`
    let distance = Infinity
    pattern.lastIndex = 0
    for (let match; (match = pattern.exec(both));) {
      const place = match.index - before.length - 1
      if (place < 0) distance = Math.max(0, before.length - pattern.lastIndex)
      else if (distance < Infinity) break
      else
        return NEXT_FIELD.test(after.slice(0, place + match[0].length + 1).trimEnd())
          ? Infinity
          : BEFORE + place
    }
    return distance
  }

  /** Whether it stands in a sentence. */
  get inProse(): boolean {
    return (
      /[a-zÀ-￿]{2},? [A-Za-zÀ-￿']+[:,]? [("']?$/.test(this.before(28)) ||
      /^[)"']?[,.]? [A-Za-zÀ-￿']+ [a-zÀ-￿]{2}/.test(this.after(28))
    )
  }

  /** Whether it has plain numbers for neighbours, as in a table, an array or a drawing. */
  get amongNumbers(): boolean {
    return (
      /(?:^|[\s,;|[(])-?\d[\d.]*[\s,;|]+-?$/.test(this.before(36)) ||
      /^[\s,;|]+-?\d[\d.]*(?:$|[,;|\])\n\t]| +[-\d])/.test(this.after(36))
    )
  }

  /** Whether it is a line or a cell by itself, with words in the one before and no number in the next. */
  get isField(): boolean {
    return (
      /[A-Za-zÀ-￿][^\n,]*(?:\n+|,)$/.test(this.before(40)) &&
      /^(?:\s*$|(?:[\r\n]+|,)[^\n,]*[A-Za-zÀ-￿])/.test(this.after())
    )
  }

  /** Whether it illustrates code: in a comment, a test, a call's literal argument or a manual. */
  get isIllustration(): boolean {
    const before = this.before(1000)
    const escaped = lastIndexIn(before, '\\n')
    const lineStart = Math.max(before.lastIndexOf('\n') + 1, escaped < 0 ? 0 : escaped + 2)
    const fence = lastIndexIn(before, '```')
    const line = before.slice(lineStart)
    const ahead = this.after(3000)
    return (
      ILLUSTRATING_LINE.test(line.slice(-200)) ||
      (line.includes('`') && isAmongCodeSpans(line, this.after(200))) ||
      (fence >= 0 && CODE_FENCE.test(before.slice(fence, fence + 16))) ||
      (fence < 0 && ahead.includes('```') && LISTING_ENDS.test(ahead)) ||
      TEST_IMPORT.test(this.text.slice(0, 300))
    )
  }

  found(type: string, confidence: Confidence): Found {
    return { type, start: this.start, end: this.end, confidence, value: this.value }
  }
}
