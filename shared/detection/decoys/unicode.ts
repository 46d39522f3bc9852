import { type Codec, isDigit, isLetter, latin1, type View, ViewBuilder } from './view'

let encoder: InstanceType<typeof TextEncoder> | undefined
export const utf8 = (text: string): Uint8Array => (encoder ??= new TextEncoder()).encode(text)

/** How many bytes a UTF-8 sequence with this first byte has; 0 if none starts so. */
function sequenceLength(lead: number): number {
  if (lead < 0x80) return 1
  if (lead < 0xc2 || lead > 0xf4) return 0
  return lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4
}

const NON_ASCII = /[\x80-\uffff]/
/** In Latin-1: one UTF-8 sequence of several bytes, or else one stray byte. */
const SEQUENCE =
  /[\x80-\xff](?:(?<=[\xc2-\xdf])[\x80-\xbf]|(?<=[\xe0-\xef])[\x80-\xbf]{2}|(?<=[\xf0-\xf4])(?<!\xf4(?=[\x90-\xbf]))[\x80-\xbf]{3})?/g

/** A stray byte is read as Latin-1, as in `caf\xe9`. */
function characterOf(sequence: string): string {
  if (sequence.length === 1) return sequence
  let code = sequence.charCodeAt(0) & (0x7f >> sequence.length)
  for (let at = 1; at < sequence.length; at++) code = (code << 6) | (sequence.charCodeAt(at) & 63)
  return String.fromCodePoint(code)
}

const folded = new Map<string, string>()
const MAX_CACHED = 65_536

function foldSequence(sequence: string): string {
  const known = folded.get(sequence)
  if (known !== undefined) return known
  const character = characterOf(sequence)
  let text = ''
  for (const part of character.normalize('NFKD')) {
    // ASCII keeps its case, which base64 needs. Upper case first, so that ß is ss and ς is σ.
    if (part < '\x80') text += part
    else if (/[\p{M}\p{Cf}\u115f\u1160]/u.test(part)) continue
    else if (/[\p{L}\p{N}]/u.test(part)) text += part.toLowerCase().toUpperCase().toLowerCase()
    else text += ' '
  }
  if (text === character && sequence.length > 1) text = sequence
  else if (NON_ASCII.test(text)) text = latin1(utf8(text))
  if (folded.size >= MAX_CACHED) folded.clear()
  folded.set(sequence, text)
  return text
}

/**
 * Drops marks and invisible characters and narrows wide ones, so that every byte above ASCII that
 * is left belongs to a letter or digit. Takes and gives UTF-8 in Latin-1.
 */
const fold = (text: string) => text.replace(SEQUENCE, foldSequence)

function traced(text: string, bytes: Uint8Array): View {
  const out = new ViewBuilder(bytes.length)
  const take = (length: number) => bytes.subarray(out.length, out.length + length)
  let copied = 0
  for (const { 0: sequence, index } of text.matchAll(SEQUENCE)) {
    if (index > copied) out.add(take(index - copied), copied, index, 1)
    copied = index + sequence.length
    out.add(take(foldSequence(sequence).length), index, copied)
  }
  out.add(take(text.length - copied), copied, text.length, 1)
  return out.build()
}

/** The folded form of bytes given in Latin-1. Nothing, if they are ASCII. */
export function foldUnicode(text: string, codec: Codec): View | undefined {
  if (!NON_ASCII.test(text)) return undefined
  const bytes = codec.fromLatin1(fold(text))
  let view: View | undefined
  return { bytes, source: (start, end) => (view ??= traced(text, bytes)).source(start, end) }
}

/** For bytes that `foldUnicode` has seen. */
export const isSignificant = (byte: number) => byte >= 0x80 || isLetter(byte) || isDigit(byte)

/** Letters and digits only, in lower case. */
export function significantBytes(bytes: Uint8Array): Uint8Array {
  return Uint8Array.from(fold(latin1(bytes)), (byte) => byte.charCodeAt(0))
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
