import { mapStrings, stringsOf } from '#shared/util/strings'
import { Matcher, type Match } from '../decoys/matcher'
import type { Primitives } from '../decoys/signature'
import type { Decoy } from './model'

export const CANARY_ID = 'canary'

/** The digits make it unlike any text that merely describes it. */
export const PLACEHOLDER = `[PERCH-WITHHELD-${7_204}]`

/** One tripwire found in a value. `id` is a decoy's, or `CANARY_ID`. */
export interface Hit {
  id: string
  encoding: string
}

export function replaceSpans<Span extends { start: number; end: number }>(
  text: string,
  spans: Span[],
  replacement: (span: Span) => string = () => PLACEHOLDER,
): string {
  let result = ''
  let at = 0
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const { start, end } = span
    if (start >= at) result += text.slice(at, start) + replacement(span)
    at = Math.max(at, end)
  }
  return result + text.slice(at)
}

/** Searches JSON values for decoys and the canary token. */
export class Scanner {
  private matcher: Matcher | undefined
  private readonly searched = new Map<string, Match[]>()
  private readonly token: string

  constructor(
    private readonly salt: string,
    private readonly decoys: Pick<Decoy, 'id' | 'signatures'>[],
    canaryToken: string | undefined,
    private readonly primitives: Primitives,
  ) {
    this.token = canaryToken?.trim() ?? ''
  }

  get hasDecoys(): boolean {
    return this.decoys.length > 0
  }

  get hasCanary(): boolean {
    return this.token !== ''
  }

  get isIdle(): boolean {
    return !this.hasDecoys && !this.hasCanary
  }

  /** Each tripwire once, with the first encoding that it was found in. */
  hits(value: unknown): Hit[] {
    const found = new Map<string, string>()
    for (const text of this.isIdle ? [] : stringsOf(value)) {
      for (const { id, encoding } of this.find(text)) if (!found.has(id)) found.set(id, encoding)
    }
    return Array.from(found, ([id, encoding]) => ({ id, encoding }))
  }

  /** Replaces only the matched spans, unless a match would still be left. */
  withhold(value: unknown, ids: string[]): unknown {
    const wanted = (text: string) => this.find(text).filter(({ id }) => ids.includes(id))
    return mapStrings(value, (text) => {
      const cleaned = replaceSpans(text, wanted(text))
      return wanted(cleaned).length > 0 ? PLACEHOLDER : cleaned
    })
  }

  /** The text without any of them. It is not remembered, so a scanner that only does this can be kept. */
  withholdAll(text: string): string {
    if (this.isIdle) return text
    const cleaned = this.withhold(text, [CANARY_ID, ...this.decoys.map(({ id }) => id)])
    this.searched.clear()
    return String(cleaned)
  }

  private find(text: string): Match[] {
    this.matcher ??= new Matcher(
      {
        salt: this.salt,
        hashed: this.decoys.flatMap(({ id, signatures }) =>
          signatures.map((signature) => ({ id, signature })),
        ),
        clear: this.token ? [{ id: CANARY_ID, value: this.token }] : [],
      },
      this.primitives,
    )
    // A result often holds the same long text twice, and is searched again to withhold from it.
    let matches = this.searched.get(text)
    if (!matches) this.searched.set(text, (matches = this.matcher.find(text)))
    return matches
  }
}
