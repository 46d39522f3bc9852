import type { Libraries } from '../libraries'
import type { Confidence, Found } from '../model'

const BEFORE = 64
const AFTER = 32

/** "cardNumber_2" as "card number 2". */
function asWords(text: string): string {
  return text
    .replace(/([a-z])(?=[A-Z])/g, '$1 ')
    .replace(/_|\\[nrt]/g, ' ')
    .toLowerCase()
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

  private get wordsAround() {
    return (this.words ??= { before: asWords(this.before()), after: asWords(this.after()) })
  }

  /** Whether the words before it, in lower case, match a pattern that ends in $. */
  follows(pattern: RegExp): boolean {
    return pattern.test(this.wordsAround.before)
  }

  /** How far off the nearest match of a global pattern is. A word after the value counts as far. */
  distanceTo(pattern: RegExp): number {
    const { before, after } = this.wordsAround
    let distance = Infinity
    pattern.lastIndex = 0
    while (pattern.test(before)) distance = before.length - pattern.lastIndex
    if (distance < Infinity) return distance
    const place = after.search(pattern)
    // After a line break or a quoted comma, the word is the next field's name.
    return place < 0 || /\n|["'], ?|[,;].*[:=]/.test(after.slice(0, place + 12).trimEnd())
      ? Infinity
      : BEFORE + place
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

  found(type: string, confidence: Confidence): Found {
    return { type, start: this.start, end: this.end, confidence, value: this.value }
  }
}
