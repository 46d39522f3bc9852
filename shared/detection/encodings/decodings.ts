import { once } from '#shared/util/once'
import { asciiOf } from '../ascii'
import { base64Texts } from './base64'
import type { Decoded } from './decoded'

/** A shorter text is decoded again sooner than it is looked up. */
const LONG_TEXT = 20_000

interface Decoding {
  ascii: Uint8Array
  base64: () => Decoded[]
}

export function decodingOf(text: string): Decoding {
  const ascii = asciiOf(text)
  return { ascii, base64: once(() => base64Texts(text, ascii)) }
}

/** Lets the checks of one event share the decoding of its long texts. */
export class Decodings {
  private readonly known = new Map<string, Decoding>()

  of(text: string): Decoding {
    if (text.length < LONG_TEXT) return decodingOf(text)
    if (!this.known.has(text)) this.known.set(text, decodingOf(text))
    return this.known.get(text)!
  }

  /** The short fields are read as lines of one text, since base64 can be wrapped from one to the next. */
  base64In(fields: string[]): Decoded[] {
    const lines = fields.filter(({ length }) => length < LONG_TEXT).join('\n')
    const long = fields.filter(({ length }) => length >= LONG_TEXT)
    return [...base64Texts(lines), ...long.flatMap((field) => this.of(field).base64())]
  }
}
