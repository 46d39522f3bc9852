import { decodeDumps } from './dumps'
import { decodeEscapes } from './escapes'
import { GZIP_RATIO, inflate, NESTED_GZIP_RATIO } from './gzip'
import { reversedView, rot13View } from './mirrors'
import { BASE32, BASE64, BASE64_EITHER, BASE64_URL, decodeRadix, HEX, type Radix } from './radix'
import type { Hit, Search } from './search'
import type { Primitives } from './signature'
import { foldUnicode } from './unicode'
import type { Span, View } from './view'

/** Decodings in a row. Folding, gzip, and an innermost reversal or ROT13 come on top. */
export const MAX_DEPTH = 2

/** Decoded text this long is always kept, since what it holds may be compressed. */
const LONGEST_RUN_NEEDED = 16

interface Layer extends View {
  /** Innermost first. */
  names: string[]
  depth: number
}

const isRadixName = (name: string) => name === 'hex' || name.startsWith('base')

function within(parent: Layer, view: View, names: string[], cost: number): Layer {
  return {
    bytes: view.bytes,
    source: (start, end) => parent.source(...view.source(start, end)),
    names: [...names, ...parent.names],
    depth: parent.depth + cost,
  }
}

/** Peels encodings off a text and searches each result. Depth is the limit: no budget can run out. */
export class Peeler {
  private readonly search: Search
  private readonly primitives: Primitives
  private scratch = new Uint8Array(1024)
  private hits: Hit[] = []

  constructor(search: Search, primitives: Primitives) {
    this.search = search
    this.primitives = primitives
  }

  find(bytes: Uint8Array): Hit[] {
    this.hits = []
    this.visit({ bytes, source: (start, end): Span => [start, end], names: [], depth: 0 })
    return this.hits
  }

  /** Room for one pass over these bytes. Nothing stays in it from one pass to the next. */
  private room({ length }: Uint8Array): Uint8Array {
    if (this.scratch.length < length + 8) this.scratch = new Uint8Array(length + 8)
    return this.scratch
  }

  private visit(raw: Layer): void {
    if (raw.bytes.length < this.search.shortest) return
    const folded = foldUnicode(raw.bytes)
    const layer = folded ? within(raw, folded, [], 0) : raw
    const { bytes, names, depth } = layer
    for (const hit of this.search.find(bytes, names.some(isRadixName), this.room(bytes))) {
      const layers = [...hit.layers, ...names]
      this.hits.push({ id: hit.id, span: layer.source(...hit.span), layers })
    }
    if (depth >= MAX_DEPTH) return
    this.decode(layer, depth === 0 ? [BASE64, BASE64_URL] : [BASE64_EITHER])
    if (depth + 1 >= MAX_DEPTH) return
    this.decode(within(layer, reversedView(bytes), ['reversed'], 1), [BASE64_EITHER])
    this.decode(within(layer, rot13View(bytes), ['ROT13'], 1), [BASE64_EITHER])
  }

  private decode(layer: Layer, base64: Radix[]): void {
    const { bytes } = layer
    const unescaped = decodeEscapes(bytes)
    if (unescaped) this.visit(within(layer, unescaped, ['escapes'], 1))
    const dumped = decodeDumps(bytes)
    if (dumped) this.visit(within(layer, dumped, ['hex dump'], 1))
    for (const radix of [...base64, HEX, BASE32]) {
      const decoded = decodeRadix(
        bytes,
        radix,
        Math.min(this.search.shortest, LONGEST_RUN_NEEDED),
        this.room(bytes),
      )
      if (!decoded) continue
      if (decoded.text) this.visit(within(layer, decoded.text, [radix.name], 1))
      if (decoded.gzip.length === 0) continue
      const ratio = layer.names.includes('gzip') ? NESTED_GZIP_RATIO : GZIP_RATIO
      const inflated = inflate(decoded.gzip, ratio, this.primitives)
      this.visit(within(layer, inflated, ['gzip', radix.name], 1))
    }
  }
}
