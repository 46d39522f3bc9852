import { findInReadings, terminalReadings } from '../encodings/terminal'
import { LayerDecoder } from './layers'
import { literalSpans } from './literal'
import { keyOf } from './probe'
import { Search } from './search'
import { digestOf, edgesOf, formsOf, isSame, type Primitives, type Signature } from './signature'
import { utf16Offsets, utf8 } from './unicode'

export interface Match {
  id: string
  /** In UTF-16 units of the text given. */
  start: number
  end: number
  /** In words, innermost first: 'plain', 'hex inside base64'. */
  encoding: string
}

export interface DecoySet {
  salt: string
  hashed: { id: string; signature: Signature }[]
  clear: { id: string; value: string }[]
}

/** Three Hangul syllables already fold into nine letters. */
const SHORTEST_TEXT = 3

type Found = Omit<Match, 'encoding'> & { layers: string[] }

/** Several routes can lead to one occurrence. It gets one span, and the simplest explanation. */
function merge(found: Found[]): Match[] {
  const merged: Found[] = []
  const latest = new Map<string, Found>()
  for (const next of found.sort((a, b) => a.start - b.start)) {
    const last = latest.get(next.id)
    if (last && next.start < last.end) {
      last.end = Math.max(last.end, next.end)
      if (next.layers.length < last.layers.length) last.layers = next.layers
    } else {
      merged.push(next)
      latest.set(next.id, next)
    }
  }
  return merged.map(({ layers, ...span }) => ({
    ...span,
    encoding: layers.join(' inside ') || 'plain',
  }))
}

export class Matcher {
  private readonly searches: Search[]
  private readonly decoder: LayerDecoder
  private readonly literals: { id: string; value: string }[] = []

  /** Each set has a salt of its own, and a text is decoded once for all of them. */
  constructor(sets: DecoySet[], primitives: Primitives) {
    this.searches = sets
      .map((set) => this.searchFor(set, primitives))
      .filter(({ longest }) => longest > 0)
    this.decoder = new LayerDecoder(this.searches, primitives)
  }

  private searchFor({ salt, hashed, clear }: DecoySet, primitives: Primitives): Search {
    const key = keyOf(salt)
    const search = new Search(key)
    for (const { id, signature } of hashed) {
      for (const outline of signature.forms) {
        const confirm = (found: Uint8Array) => digestOf(found, salt, primitives) === outline.sha256
        search.add({ id, outline, edges: signature.edges, confirm })
      }
    }
    for (const { id, value } of clear) {
      if (value.trim() === '') continue
      this.literals.push({ id, value })
      for (const [outline, symbols] of formsOf(value, key)) {
        const confirm = (found: Uint8Array) => isSame(found, symbols)
        search.add({ id, outline, edges: edgesOf(value), confirm })
      }
    }
    return search
  }

  /** Every occurrence, in order. Spans of one id never overlap; those of different ids can. */
  find(text: string): Match[] {
    const found = this.findAsWritten(text)
    const shown = terminalReadings(text)?.shown
    const all = shown
      ? found.concat(findInReadings(shown, (plain) => this.findAsWritten(plain)))
      : found
    return all.length > 0 ? merge(all) : []
  }

  private findAsWritten(text: string): Found[] {
    const found: Found[] = []
    for (const { id, value } of this.literals)
      for (const [start, end] of literalSpans(text, value))
        found.push({ id, start, end, layers: [] })
    if (this.searches.length > 0 && text.length >= SHORTEST_TEXT) {
      const bytes = utf8(text)
      const hits = this.decoder.find(bytes, bytes.length === text.length ? text : undefined)
      const offsets = hits.length > 0 && bytes.length > text.length ? utf16Offsets(bytes) : []
      for (const { id, span, layers } of hits) {
        const [start, end] = span
        found.push({ id, start: offsets[start] ?? start, end: offsets[end] ?? end, layers })
      }
    }
    return found
  }
}
