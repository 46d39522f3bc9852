const SLOTS = 1 << 15

/** Five bits of each of three characters, which are the same in either letter case. */
const slotAt = (text: Uint8Array, at: number) =>
  ((text[at]! & 31) << 10) | ((text[at + 1]! & 31) << 5) | (text[at + 2]! & 31)

const slotOf = (keyword: string) =>
  ((keyword.charCodeAt(0) & 31) << 10) |
  ((keyword.charCodeAt(1) & 31) << 5) |
  (keyword.charCodeAt(2) & 31)

function isAt(text: Uint8Array, at: number, keyword: string): boolean {
  if (at + keyword.length > text.length) return false
  for (let n = 0; n < keyword.length; n++) {
    const code = text[at + n]!
    if ((code >= 65 && code <= 90 ? code | 32 : code) !== keyword.charCodeAt(n)) return false
  }
  return true
}

/** Where the next keyword may start, or -1. Apart from the rest, so that it compiles to a tight loop. */
function nextStart(text: Uint8Array, from: number, followers: Int32Array): number {
  const { length } = text
  if (from + 3 > length) return -1
  let slot = slotAt(text, from)
  for (let at = from + 3; at < length; at++) {
    const bits = text[at]! & 31
    if ((followers[slot]! >> bits) & 1) return at - 3
    slot = ((slot << 5) | bits) & (SLOTS - 1)
  }
  return followers[slot] === 0 ? -1 : length - 3
}

/** Finds all keywords of all rules in one pass, at a cost that hardly grows with their number. */
export class Keywords<Rule extends { keywords: string[] }> {
  /** For each slot, a bit for each fourth character that its keywords have. */
  private readonly followers = new Int32Array(SLOTS)
  private readonly buckets = new Map<number, { keyword: string; rule: Rule }[]>()

  constructor(rules: readonly Rule[]) {
    // Iterators are slow in code that has not been compiled yet.
    rules.forEach((rule) => {
      rule.keywords.forEach((keyword) => {
        const slot = slotOf(keyword)
        this.followers[slot]! |= keyword.length > 3 ? 1 << (keyword.charCodeAt(3) & 31) : -1
        const bucket = this.buckets.get(slot)
        if (bucket) bucket.push({ keyword, rule })
        else this.buckets.set(slot, [{ keyword, rule }])
      })
    })
  }

  /** In the order of the text, which is given as `asciiOf` makes it. */
  scan(text: Uint8Array, onKeyword: (rule: Rule, at: number) => void): void {
    const { followers, buckets } = this
    for (let at = nextStart(text, 0, followers); at >= 0; at = nextStart(text, at + 1, followers)) {
      const bucket = buckets.get(slotAt(text, at))!
      for (let n = 0; n < bucket.length; n++)
        if (isAt(text, at, bucket[n]!.keyword)) onKeyword(bucket[n]!.rule, at)
    }
  }
}
