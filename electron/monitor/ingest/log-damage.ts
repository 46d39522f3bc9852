import { formatCount, plural } from '#shared/util/plural'
import type { Reading } from '../db/files'
import type { Streams } from '../db/streams'
import { batchesOf, START } from './lines'
import { logBytes, openLog } from './log-file'

/** How a log differs from what was read from it. */
export interface Damage {
  /** The first line that is not what it was. */
  line: number
  /** How many of the lines that were read are still there, in any place, and how many are not. */
  kept: number
  missing: number
  /** The file ends at that line, as one in the middle of a rewrite also does. */
  isCut: boolean
}

function countShared(old: Float64Array, present: number[]): number {
  const [a, b] = [old.toSorted(), Float64Array.from(present).sort()]
  let shared = 0
  for (let inA = 0, inB = 0; inA < a.length && inB < b.length;) {
    const difference = a[inA]! - b[inB]!
    if (difference === 0) shared++
    if (difference <= 0) inA++
    if (difference >= 0) inB++
  }
  return shared
}

/** Null when the file still begins with all that was read, which takes constant memory to see. */
export async function findDamage(
  streams: Streams,
  path: string,
  { streamId, length }: Reading,
  signal: AbortSignal,
): Promise<Damage | null> {
  let intact = 0
  let line = 1
  const rest: number[] = []
  const handle = await openLog(path)
  try {
    const bytes = await logBytes(handle, (await handle.stat()).size)
    for await (const { entries, firstEntry } of batchesOf(bytes, START, true)) {
      if (signal.aborted) bytes.close()
      signal.throwIfAborted()
      const known = streams.marks(streamId, firstEntry, firstEntry + entries.length)
      for (const [n, entry] of entries.entries()) {
        if (rest.length > 0) rest.push(entry.mark)
        else if (entry.mark === known[n]) [intact, line] = [intact + 1, entry.line + 1]
        else if (intact < length) {
          line = entry.line
          rest.push(entry.mark)
        }
      }
      if (intact >= length) break
    }
    bytes.close()
  } finally {
    await handle.close()
  }
  if (intact >= length) return null
  const kept = intact + countShared(streams.marks(streamId, intact, length), rest)
  return { line, kept, missing: length - kept, isCut: rest.length === 0 }
}

export function describeDamage(path: string, { line, kept, missing, isCut }: Damage): string {
  const lines = plural(missing, 'line')
  if (kept === 0)
    return `${path} was ${isCut ? 'emptied' : 'replaced'}, with no rotated copy of its ${lines}`
  const what = isCut
    ? `${lines} cut off the end`
    : missing > 0
      ? `${lines} edited or removed`
      : 'lines inserted or reordered'
  return `${path} differs from line ${formatCount(line)}: ${what}`
}
