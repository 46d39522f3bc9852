import type { Member } from './radix'
import type { Primitives } from './signature'
import { type View, ViewBuilder } from './view'

/** Output allowed for each byte of input. Every member earns its own, so junk cannot use it up. */
export const GZIP_RATIO = 32
export const NESTED_GZIP_RATIO = 2
/** Shared among the members on top of that. */
export const GZIP_ALLOWANCE = 1 << 20
export const MAX_GZIP_BYTES = 16 << 20

export function inflate(members: Member[], ratio: number, primitives: Primitives): View {
  const out = new ViewBuilder()
  const share = Math.floor(GZIP_ALLOWANCE / members.length)
  members.forEach(({ bytes }, at) => {
    const limit = Math.min(bytes.length * ratio + share, MAX_GZIP_BYTES)
    out.add(primitives.gunzip(bytes, limit), at, at + 1)
  })
  const inflated = out.build()
  return {
    bytes: inflated.bytes,
    source(start, end) {
      const [first, after] = inflated.source(start, end)
      return [members[first]!.span()[0], members[after - 1]!.span()[1]]
    },
  }
}
