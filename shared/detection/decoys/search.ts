import { rot13 } from './mirrors'
import { SAFE_DIGITS, standsAlone } from './numbers'
import { checkOf, classTable, PROBE_BITS, WINDOW } from './probe'
import { isPunctuation, type Outline, type Signature } from './signature'
import { isDigit, type Span } from './view'

export interface Target {
  id: string
  outline: Outline
  edges: Signature['edges']
  confirm(symbols: Uint8Array): boolean
}

export interface Hit {
  id: string
  span: Span
  /** What the search itself undid. */
  layers: string[]
}

/** Writes the significant bytes to `out` in lower case. Every search of a text reads these. */
export function symbolsOf(bytes: Uint8Array, out: Uint8Array): Uint8Array {
  return out.subarray(0, keepSignificant(bytes, classTable(), out))
}

function keepSignificant(bytes: Uint8Array, classes: Int8Array, out: Uint8Array): number {
  let count = 0
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at]!
    // A separator is written too, and then overwritten, which is quicker than a branch.
    out[count] = byte | ((~byte >> 2) & 32)
    count += ~classes[byte]! >>> 31
  }
  return count
}

/** Notes the start and the probe of each window whose probe is wanted. */
function roll(
  symbols: Uint8Array,
  classes: Int8Array,
  wanted: Uint8Array,
  key: number,
  candidates: number[],
): void {
  let forward = 0
  let backward = 0
  for (let at = 0; at < symbols.length; at++) {
    const kind = classes[symbols[at]!]!
    forward = (forward << 4) | kind
    backward = (backward >>> 4) | (kind << 28)
    // `probeOf`, written out: a call is slow until the loop has been compiled.
    const window = backward ^ ((forward ^ backward) & (0 - +(forward < backward)))
    const probe = Math.imul(window ^ key, 0x9e3779b1) >>> (32 - PROBE_BITS)
    if (wanted[probe] === 1) candidates.push(at + 1 - WINDOW, probe)
  }
}

function symbolOffsets(bytes: Uint8Array, count: number): Uint32Array {
  const classes = classTable()
  const offsets = new Uint32Array(count)
  for (let at = 0, next = 0; at < bytes.length; at++)
    if (classes[bytes[at]!]! >= 0) offsets[next++] = at
  return offsets
}

function confirm(target: Target, found: Uint8Array, isReversed: boolean): string[] | undefined {
  const symbols = isReversed ? found.toReversed() : found
  const { spelling } = target.outline
  const layers = spelling === 'plain' || spelling === 'unescaped' ? [] : spelling.split(' ')
  if (isReversed) layers.push('reversed')
  if (target.confirm(symbols)) return layers
  return target.confirm(rot13(symbols)) ? [...layers, 'ROT13'] : undefined
}

function widen(bytes: Uint8Array, offsets: Uint32Array, [before, after]: number[]): Span {
  const first = offsets[0]!
  const last = offsets.at(-1)!
  let [start, end] = [first, last + 1]
  while (first - start < before! && isPunctuation(bytes[start - 1])) start--
  while (end - last <= after! && isPunctuation(bytes[end])) end++
  return [start, end]
}

/** Finds any number of values in one pass, also reversed or in ROT13, whatever separates them. */
export class Search {
  private readonly wanted = new Uint8Array(1 << PROBE_BITS)
  private readonly targets = new Map<number, Target[]>()
  private readonly key: number
  /** The most significant bytes in any value; 0 if there is none. */
  longest = 0

  constructor(key: number) {
    this.key = key
  }

  add(target: Target): void {
    const { probe, length } = target.outline
    if (length > this.longest) this.longest = length
    this.wanted[probe] = 1
    const others = this.targets.get(probe)
    if (others) others.push(target)
    else this.targets.set(probe, [target])
  }

  find(bytes: Uint8Array, symbols: Uint8Array, isNoisy: boolean): Hit[] {
    const candidates: number[] = []
    const count = symbols.length
    roll(symbols, classTable(), this.wanted, this.key, candidates)
    const hits: Hit[] = []
    if (candidates.length === 0) return hits
    // Going on from the end of a hit keeps a repetitive value in repetitive text linear.
    const resumeAt = new Map<Target, number>()
    let offsets: Uint32Array | undefined
    for (let next = 0; next < candidates.length; next += 2) {
      for (const target of this.targets.get(candidates[next + 1]!)!) {
        const { outline, edges } = target
        const { at, length } = outline
        for (let step = 1; step >= -1; step -= 2) {
          const start = candidates[next]! - (step > 0 ? at : length - WINDOW - at)
          const end = start + length
          if (start < (resumeAt.get(target) ?? 0) || end > count) continue
          const first = step > 0 ? start : end - 1
          if (checkOf(symbols, first, step, at, length, this.key) !== outline.check) continue
          const found = symbols.subarray(start, end)
          const layers = confirm(target, found, step < 0)
          if (!layers) continue
          const places = (offsets ??= symbolOffsets(bytes, count)).subarray(start, end)
          const isShortNumber = length < SAFE_DIGITS && found.every(isDigit)
          if (isShortNumber && !standsAlone(bytes, places, isNoisy)) continue
          resumeAt.set(target, end)
          const isBackwards = layers.includes('reversed')
          const span = widen(bytes, places, isBackwards ? edges.toReversed() : edges)
          hits.push({ id: target.id, span, layers })
        }
      }
    }
    return hits
  }
}
