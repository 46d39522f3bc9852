import { findCredentials } from './credentials/find-credentials'
import { findCustom, type CustomRule } from './custom'
import { findDecoded } from './encodings'
import { decodingOf, type Decodings } from './encodings/decodings'
import { percentTexts } from './encodings/percent'
import { terminalReadings } from './encodings/terminal'
import { findThroughEscapes } from './encodings/through-escapes'
import type { Libraries } from './libraries'
import type { Found } from './model'
import { resolveOverlaps } from './overlaps'
import { findPersonal } from './personal'

export interface Detectors {
  libraries: Libraries
  customRules: CustomRule[]
  /** Where other checks read the same texts. */
  decodings?: Decodings
}

/** Layers of encoding that are looked through. */
const DEPTH = 2

/** The end of `scheme://user:password@host` reads as an email address. */
const isUrlUser = (text: string, { type, start }: Found) =>
  type === 'email' && /:\/\/[^\s/?#"',]*$/.test(text.slice(Math.max(0, start - 100), start))

/** The sensitive values in a text, in order. Only a custom rule's hit can overlap another. */
export function detect(text: string, { libraries, customRules, decodings }: Detectors): Found[] {
  const customNames = new Set(customRules.map(({ name }) => name))

  function search(layer: string, depth: number): Found[] {
    const readings = terminalReadings(layer)
    if (!readings) return searchPlain(layer, depth)
    const hits = findThroughEscapes(readings, (plain) => searchPlain(plain, depth), findCredentials)
    const custom = hits.filter(({ type }) => customNames.has(type))
    return [
      ...resolveOverlaps(hits.filter(({ type }) => !customNames.has(type))),
      // Both sides of a word diff hold what has not changed.
      ...new Map(custom.map((hit) => [`${hit.type} ${hit.start} ${hit.end}`, hit])).values(),
    ]
  }

  function searchPlain(layer: string, depth: number): Found[] {
    const { ascii, base64 } = decodings?.of(layer) ?? decodingOf(layer)
    const parts = depth < DEPTH ? [...base64(), ...percentTexts(layer)] : []
    const decoded = findDecoded(parts, (inner) => search(inner, depth + 1))
    const builtIn = resolveOverlaps([
      ...findCredentials(layer, ascii),
      ...findPersonal(layer, libraries, ascii).filter((hit) => !isUrlUser(layer, hit)),
      ...decoded.filter(({ type }) => !customNames.has(type)),
    ])
    const custom = findCustom(layer, customRules, libraries)
    // The plain part of a word with URL escapes is seen both before and after decoding.
    const seen = new Set(custom.map(({ type, start }) => `${type} ${start}`))
    const isNew = ({ type, start }: Found) => customNames.has(type) && !seen.has(`${type} ${start}`)
    return [...builtIn, ...custom, ...decoded.filter(isNew)]
  }

  return search(text, 0).sort((a, b) => a.start - b.start)
}
