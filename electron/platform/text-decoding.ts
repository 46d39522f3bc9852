// The one place where a file's bytes become text, by the WHATWG Encoding Standard's rule: UTF-8,
// unless a byte order mark says UTF-16. Nothing is guessed.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { codeOf, UserError } from '#shared/util/errors'

/** How much of a file `decoderFor` must see. */
export const MARK_BYTES = 3

/** The cause to give for text that holds zero bytes. */
export const NOT_TEXT = 'it is binary, or UTF-16 without a byte order mark'

/** The decoder for a file that begins with `start`. It drops the mark. */
export const decoderFor = (start: Uint8Array, options?: { fatal: boolean }) =>
  new TextDecoder(getBOMEncoding(start) ?? undefined, options)

/** Invalid bytes become U+FFFD, so that the text around them can still be searched. */
export const decodeText = (bytes: Uint8Array): string => decoderFor(bytes).decode(bytes)

/** For rules, settings and values, where a replaced character would change the meaning. */
export function decodeStrictly(bytes: Uint8Array): string {
  try {
    const text = decoderFor(bytes, { fatal: true }).decode(bytes)
    if (text.includes('\0')) throw new UserError(`${NOT_TEXT}; save it as UTF-8`)
    return text
  } catch (error) {
    if (codeOf(error) !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error
    throw new UserError('it is not saved as UTF-8')
  }
}
