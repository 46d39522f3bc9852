import { mapStrings, stringsOf } from '#shared/util/strings'
import { once } from '#shared/util/once'
import { Matcher, type DecoySet, type Match } from '../decoys/matcher'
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

type Decoys = Pick<Decoy, 'id' | 'signatures'>[]

export function decoySetOf(salt: string, decoys: Decoys, canaryToken?: string): DecoySet {
  const token = canaryToken?.trim()
  return {
    salt,
    hashed: decoys.flatMap(({ id, signatures }) =>
      signatures.map((signature) => ({ id, signature })),
    ),
    clear: token ? [{ id: CANARY_ID, value: token }] : [],
  }
}

export const scannerOf = (
  salt: string,
  decoys: Decoys,
  canaryToken: string | undefined,
  primitives: Primitives,
) => Scanner.of([decoySetOf(salt, decoys, canaryToken)], primitives)

/** Searches JSON values for decoys and the canary token. */
export class Scanner {
  private constructor(
    private readonly ids: Set<string>,
    private readonly matcher: () => Matcher,
    private readonly searched = new Map<string, Match[]>(),
  ) {}

  static of(sets: DecoySet[], primitives: Primitives): Scanner {
    const ids = sets.flatMap(({ hashed, clear }) => [...hashed, ...clear].map(({ id }) => id))
    return new Scanner(
      new Set(ids),
      once(() => new Matcher(sets, primitives)),
    )
  }

  /** Reports fewer values. A text that either scanner has searched is not searched again. */
  only(isWanted: (id: string) => boolean): Scanner {
    return new Scanner(new Set([...this.ids].filter(isWanted)), this.matcher, this.searched)
  }

  /** Looks for the same values, and remembers its texts apart from this one. */
  afresh(): Scanner {
    return new Scanner(this.ids, this.matcher)
  }

  get hasDecoys(): boolean {
    return this.ids.size > Number(this.hasCanary)
  }

  get hasCanary(): boolean {
    return this.ids.has(CANARY_ID)
  }

  get isIdle(): boolean {
    return this.ids.size === 0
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
    const wanted = this.only((id) => ids.includes(id))
    return mapStrings(value, (text) => wanted.without(text))
  }

  /** The text without any of them. It is not remembered, so a scanner that only does this can be kept. */
  withholdAll(text: string): string {
    if (this.isIdle) return text
    const cleaned = this.without(text)
    this.searched.clear()
    return cleaned
  }

  private without(text: string): string {
    const cleaned = replaceSpans(text, this.find(text))
    return this.find(cleaned).length > 0 ? PLACEHOLDER : cleaned
  }

  private find(text: string): Match[] {
    // A result often holds the same long text twice, and is searched again to withhold from it.
    let matches = this.searched.get(text)
    if (!matches) this.searched.set(text, (matches = this.matcher().find(text)))
    return matches.filter(({ id }) => this.ids.has(id))
  }
}
