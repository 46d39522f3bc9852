import { decodeDumps } from './dumps'
import { decodeEscapes, ESCAPE, rejoinEscapes } from './escapes'
import { GZIP_RATIO, inflate, NESTED_GZIP_RATIO } from './gzip'
import { reversedView, rot13View } from './mirrors'
import { BASE32, BASE64, BASE64_EITHER, decodeRadix, HEX, type Radix } from './radix'
import { dashedRuns, excerpt, INTRODUCER, nearMarks, nearOffsets } from './regions'
import { runsOf } from './runs'
import { symbolsOf, type Hit, type Search } from './search'
import { MIN_SIGNIFICANT_LENGTH, type Primitives } from './signature'
import { foldUnicode } from './unicode'
import type { Span, View } from './view'

/** Decodings in a row. Folding, gzip, and an innermost reversal or ROT13 come on top. */
export const MAX_DEPTH = 2

const KEPT_BYTES = 64 * 1024

interface Layer extends View {
  /** Innermost first. */
  names: string[]
  depth: number
  /** The bytes in Latin-1, once they have been needed so. */
  text: string | undefined
}

const isRadixName = (name: string) => name === 'hex' || name.startsWith('base')

function within(parent: Layer, view: View, names: string[], cost: number): Layer {
  return {
    bytes: view.bytes,
    source: (start, end) => parent.source(...view.source(start, end)),
    names: [...names, ...parent.names],
    depth: parent.depth + cost,
    text: undefined,
  }
}

function part(parent: Layer, spans: number[]): Layer | undefined {
  const view = excerpt(parent.bytes, spans)
  return view && within(parent, view, [], 0)
}

// A mirror uses up a level, so there is one only where a decoding can still follow it.
const mirrored = (layer: Layer | undefined, mirror: typeof rot13View, name: string) =>
  layer && layer.depth + 1 < MAX_DEPTH ? within(layer, mirror(layer.bytes), [name], 1) : undefined
const reversed = (layer?: Layer) => mirrored(layer, reversedView, 'reversed')
const rotated = (layer?: Layer) => mirrored(layer, rot13View, 'ROT13')
const withMirrors = (layer?: Layer) => [layer, reversed(layer), rotated(layer)]

/** Peels encodings off a text and searches each result. Depth is the limit: no budget can run out. */
export class LayerDecoder {
  private readonly searches: Search[]
  /** The most significant bytes in any value. */
  private readonly longest: number
  private readonly primitives: Primitives
  private scratch = new Uint8Array(1024)
  private hits: Hit[] = []

  constructor(searches: Search[], primitives: Primitives) {
    this.searches = searches
    this.longest = Math.max(0, ...searches.map(({ longest }) => longest))
    this.primitives = primitives
  }

  /** `ascii` is the bytes as text, if they are all ASCII. */
  find(bytes: Uint8Array, ascii: string | undefined): Hit[] {
    this.hits = []
    this.visit(
      { bytes, source: (start, end): Span => [start, end], names: [], depth: 0, text: ascii },
      ascii !== undefined,
    )
    // A matcher can be kept, and must not hold on to a large text's memory.
    if (this.scratch.length > KEPT_BYTES) this.scratch = new Uint8Array(0)
    return this.hits
  }

  /** Room for one pass. Nothing stays in it from one pass to the next. */
  private readonly room = (size: number): Uint8Array => {
    // Fresh memory is slow to touch, so the first is large enough for the decoders too.
    if (this.scratch.length < size) this.scratch = new Uint8Array(size * 2 + 16)
    return this.scratch
  }

  private layerText(layer: Layer): string {
    return (layer.text ??= this.primitives.toLatin1(layer.bytes))
  }

  private visit(raw: Layer, isAscii = false): void {
    if (raw.bytes.length < MIN_SIGNIFICANT_LENGTH) return
    const folded = isAscii ? undefined : foldUnicode(this.layerText(raw), this.primitives)
    const layer = folded ? within(raw, folded, [], 0) : raw
    const { bytes, names, depth } = layer
    const symbols = symbolsOf(bytes, this.room(bytes.length))
    for (const search of this.searches)
      for (const hit of search.find(bytes, symbols, names.some(isRadixName))) {
        const layers = [...hit.layers, ...names]
        this.hits.push({ id: hit.id, span: layer.source(...hit.span), layers })
      }
    if (depth >= MAX_DEPTH) return
    this.peelEscapes(layer)
    this.peelDumps(layer)
    this.peelRadixes(layer)
  }

  private peelEscapes(layer: Layer): void {
    // On the last level, the value itself is all that can lie around an escape. Above it, the
    // longest thing is the value's hex.
    const lastReach = this.longest + 16
    // Only at the top can an escape be mirrored or broken up and still leave a level to decode it.
    const near =
      layer.depth === 0
        ? part(layer, nearMarks(this.layerText(layer), INTRODUCER, lastReach))
        : undefined
    if (layer.depth === 0 && !near) return
    const rejoined = near && rejoinEscapes(this.layerText(near), this.primitives)
    for (const next of [
      layer,
      reversed(near),
      rotated(near),
      rejoined && within(near, rejoined, [], 1),
    ]) {
      if (!next) continue
      const around = next.depth === 0 ? this.longest * 3 + 32 : lastReach
      const real = part(next, nearMarks(this.layerText(next), ESCAPE, around))
      const unescaped = real && decodeEscapes(real.bytes, this.layerText(real))
      if (unescaped) this.visit(within(real, unescaped, ['escapes'], 1))
    }
  }

  private peelDumps(layer: Layer): void {
    const near = layer.depth === 0 ? part(layer, nearOffsets(this.layerText(layer))) : undefined
    for (const next of near ? [layer, reversed(near), rotated(near)] : [layer]) {
      const dumped = next && decodeDumps(this.layerText(next))
      if (dumped) this.visit(within(next, dumped, ['hex dump'], 1))
    }
  }

  private peelRadixes(layer: Layer): void {
    const { bytes, depth } = layer
    const runs = runsOf(bytes)
    this.unpack(BASE64_EITHER, [layer])
    const base64 = depth === 0 ? part(layer, runs.base64) : undefined
    if (base64) {
      this.unpack(BASE64_EITHER, [reversed(base64), rotated(base64)])
      this.unpack(BASE64, [part(base64, dashedRuns(this.layerText(base64)))])
    }
    const hex = part(layer, runs.hex)
    if (hex) this.unpack(HEX, [hex, reversed(hex)])
    const rotatedHex = depth === 0 ? part(layer, runs.rotatedHex) : undefined
    if (rotatedHex) this.unpack(HEX, [rotated(rotatedHex)])
    const upper = part(layer, runs.base32)
    if (upper) this.unpack(BASE32, withMirrors(upper))
    const lower = part(layer, runs.lowerBase32)
    if (lower) this.unpack(BASE32, withMirrors(lower))
  }

  private unpack(radix: Radix, layers: (Layer | undefined)[]): void {
    for (const layer of layers) {
      if (!layer) continue
      const decoded = decodeRadix(layer.bytes, radix, MIN_SIGNIFICANT_LENGTH, this.room)
      if (!decoded) continue
      if (decoded.text) this.visit(within(layer, decoded.text, [radix.name], 1))
      if (decoded.gzip.length === 0) continue
      const ratio = layer.names.includes('gzip') ? NESTED_GZIP_RATIO : GZIP_RATIO
      const inflated = inflate(decoded.gzip, ratio, this.primitives)
      this.visit(within(layer, inflated, ['gzip', radix.name], 1))
    }
  }
}
