export type Span = [start: number, end: number]

/** Bytes made from other bytes, and the way back. */
export interface View {
  bytes: Uint8Array
  source(start: number, end: number): Span
}

/** Conversions that the platform does natively. In Latin-1, each byte is one character. */
export interface Codec {
  toLatin1(bytes: Uint8Array): string
  fromLatin1(text: string): Uint8Array
}

/** Collects a decoder's output piece by piece, remembering where each came from. */
export class ViewBuilder {
  length = 0
  private bytes: Uint8Array
  /** Four numbers a piece: where it starts, its span in the source, and the source's step per byte. */
  private readonly pieces: number[] = []

  constructor(capacity = 0) {
    this.bytes = new Uint8Array(capacity)
  }

  /** With a `step` of 0, any part of the piece stands for the whole of its source. */
  add(piece: Uint8Array | number[], start: number, end: number, step = 0): void {
    if (piece.length === 0) return
    if (this.length + piece.length > this.bytes.length) {
      const larger = new Uint8Array((this.length + piece.length) * 2)
      larger.set(this.bytes)
      this.bytes = larger
    }
    this.pieces.push(this.length, start, end, step)
    if (piece.length === 1) this.bytes[this.length] = piece[0]!
    else this.bytes.set(piece, this.length)
    this.length += piece.length
  }

  copy(from: Uint8Array, start: number, end: number): void {
    if (end <= start) return
    if (end - start > 64 || this.length + end - start > this.bytes.length)
      return this.add(from.subarray(start, end), start, end, 1)
    // For a few bytes, a loop is quicker than making a subarray.
    this.pieces.push(this.length, start, end, 1)
    const { bytes } = this
    let { length } = this
    for (let at = start; at < end; at++) bytes[length++] = from[at]!
    this.length = length
  }

  build(): View {
    return {
      bytes: this.bytes.subarray(0, this.length),
      source: (start, end) => {
        const [from] = this.sourceOf(start)
        // Pieces from different alignments are not in the source's order.
        let last = end - 1
        while (last > start && this.sourceOf(last)[1] <= from) last--
        return [from, this.sourceOf(last)[1]]
      },
    }
  }

  private sourceOf(at: number): Span {
    const { pieces } = this
    let low = 0
    for (let high = pieces.length / 4; high - low > 1;) {
      const middle = (low + high) >> 1
      if (pieces[middle * 4]! <= at) low = middle
      else high = middle
    }
    const start = pieces[low * 4 + 1]!
    const step = pieces[low * 4 + 3]!
    if (step === 0) return [start, pieces[low * 4 + 2]!]
    const from = start + (at - pieces[low * 4]!) * step
    return [from, from + step]
  }
}

export const isDigit = (byte: number) => byte >= 48 && byte <= 57
export const isLetter = (byte: number) => (byte | 32) >= 97 && (byte | 32) <= 122

export function hexValue(byte: number): number {
  if (byte >= 48 && byte <= 57) return byte - 48
  return (byte | 32) >= 97 && (byte | 32) <= 102 ? (byte | 32) - 87 : -1
}

/** One character for each byte of a short stretch, where there is no `Codec`. */
export function latin1(bytes: Uint8Array, start = 0, end = bytes.length): string {
  let text = ''
  for (let at = start; at < end && at < bytes.length; at++) text += String.fromCharCode(bytes[at]!)
  return text
}
