import { isDigit, isLetter, type View, ViewBuilder } from './view'

let encoder: InstanceType<typeof TextEncoder> | undefined
export const utf8 = (text: string): Uint8Array => (encoder ??= new TextEncoder()).encode(text)

/** How many bytes a UTF-8 sequence with this first byte has; 0 if none starts so. */
export function sequenceLength(lead: number): number {
  if (lead < 0x80) return 1
  if (lead < 0xc2 || lead > 0xf4) return 0
  return lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4
}

/** The code point of a sequence of several bytes, or -1. */
function codePointAt(bytes: Uint8Array, at: number): number {
  const length = sequenceLength(bytes[at]!)
  if (length === 0 || at + length > bytes.length) return -1
  let code = bytes[at]! & (0x7f >> length)
  for (let next = at + 1; next < at + length; next++) {
    if (bytes[next]! >> 6 !== 2) return -1
    code = (code << 6) | (bytes[next]! & 63)
  }
  return code > 0x10ffff ? -1 : code
}

const folded = new Map<number, Uint8Array>()
const MAX_CACHED = 65_536

function foldCodePoint(code: number): Uint8Array {
  let bytes = folded.get(code)
  if (bytes) return bytes
  let text = ''
  for (const part of String.fromCodePoint(code).normalize('NFKD')) {
    // ASCII keeps its case, which base64 needs. Upper case first, so that ß is ss and ς is σ.
    if (part < '\x80') text += part
    else if (/[\p{M}\p{Cf}\u115f\u1160]/u.test(part)) continue
    else if (/[\p{L}\p{N}]/u.test(part)) text += part.toLowerCase().toUpperCase().toLowerCase()
    else text += ' '
  }
  bytes = utf8(text)
  if (folded.size >= MAX_CACHED) folded.clear()
  folded.set(code, bytes)
  return bytes
}

function nextNonAscii(bytes: Uint8Array, from: number): number {
  let at = from
  while (at < bytes.length && bytes[at]! < 0x80) at++
  return at
}

/**
 * Drops marks and invisible characters and narrows wide ones, so that every byte above ASCII that
 * is left belongs to a letter or digit. Nothing, if the text is ASCII.
 */
export function foldUnicode(bytes: Uint8Array): View | undefined {
  let at = nextNonAscii(bytes, 0)
  if (at === bytes.length) return undefined
  const out = new ViewBuilder(bytes.length)
  let copied = 0
  for (; at < bytes.length; at = nextNonAscii(bytes, copied)) {
    const code = codePointAt(bytes, at)
    out.copy(bytes, copied, at)
    copied = at + (code < 0 ? 1 : sequenceLength(bytes[at]!))
    // A stray byte is read as Latin-1, as in `caf\xe9`.
    out.add(foldCodePoint(code < 0 ? bytes[at]! : code), at, copied)
  }
  out.copy(bytes, copied, bytes.length)
  return out.build()
}

/** For bytes that `foldUnicode` has seen. */
export const isSignificant = (byte: number) => byte >= 0x80 || isLetter(byte) || isDigit(byte)

/** Letters and digits only, in lower case. */
export function significantBytes(bytes: Uint8Array): Uint8Array {
  return (foldUnicode(bytes)?.bytes ?? bytes)
    .filter(isSignificant)
    .map((byte) => (byte < 0x80 ? byte | 32 : byte))
}

/** The UTF-16 offset of each byte's character, and of the end. */
export function utf16Offsets(bytes: Uint8Array): Uint32Array {
  const offsets = new Uint32Array(bytes.length + 1)
  let units = 0
  for (let at = 0; at < bytes.length;) {
    const length = sequenceLength(bytes[at]!) || 1
    for (const end = at + length; at < end; at++) offsets[at] = units
    units += length === 4 ? 2 : 1
  }
  offsets[bytes.length] = units
  return offsets
}
