const SLOTS = 1 << 15

/** Five bits of each of the last three characters, which are the same in either letter case. */
const nextSlot = (slot: number, code: number) => ((slot << 5) | (code & 31)) & (SLOTS - 1)

function isAt(text: string, at: number, keyword: string): boolean {
  for (let n = 0; n < keyword.length; n++) {
    const code = text.charCodeAt(at + n)
    if ((code >= 65 && code <= 90 ? code | 32 : code) !== keyword.charCodeAt(n)) return false
  }
  return true
}

/** Finds all keywords of all rules in one pass, at a cost that hardly grows with their number. */
export class Keywords<Rule extends { keywords: string[] }> {
  private readonly bucketOf = new Uint16Array(SLOTS)
  private readonly buckets: { keyword: string; rule: Rule }[][] = [[]]

  constructor(rules: readonly Rule[]) {
    for (const rule of rules) {
      for (const keyword of rule.keywords) {
        let slot = 0
        for (let n = 0; n < 3; n++) slot = nextSlot(slot, keyword.charCodeAt(n))
        this.bucketOf[slot] ||= this.buckets.push([]) - 1
        this.buckets[this.bucketOf[slot]!]!.push({ keyword, rule })
      }
    }
  }

  /** In the order of the text. */
  scan(text: string, onKeyword: (rule: Rule, at: number) => void): void {
    const { bucketOf, buckets } = this
    for (let end = 0, slot = 0; end < text.length; end++) {
      slot = nextSlot(slot, text.charCodeAt(end))
      const bucket = bucketOf[slot]!
      if (bucket === 0) continue
      for (const { keyword, rule } of buckets[bucket]!)
        if (isAt(text, end - 2, keyword)) onKeyword(rule, end - 2)
    }
  }
}
