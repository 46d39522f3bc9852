import { UserError } from '#shared/util/errors'
import type { Cursor } from '../db/files'
import { isTooLong, type Batch } from './lines'

/** What any file may unpack to besides log lines, and how much more for each byte read from disk. */
const LIMITS = [
  { of: 'badLines', free: 10_000, perByte: 1 / 20, words: 'bad lines' },
  { of: 'badBytes', free: 2 ** 24, perByte: 50, words: 'bad lines' },
  { of: 'blankLines', free: 1_000_000, perByte: 1, words: 'blank lines' },
  { of: 'skippedBytes', free: 2 ** 30, perByte: 1, words: 'padding or overlong lines' },
] as const

class Bomb extends UserError {
  /** Named like zlib's own, since it too will not go away by trying again. */
  readonly code = 'Z_BOMB'

  constructor(words: string) {
    super(
      `it looks like a gzip bomb: it unpacks to a flood of ${words} (if you trust it, unpack it first)`,
    )
  }
}

/** Refuses a small file that unpacks to a flood of anything but log lines, which have no limit. */
export class BombCheck {
  private readonly counts = { badLines: 0, badBytes: 0, blankLines: 0, skippedBytes: 0 }

  constructor(
    private cursor: Cursor,
    badLinesBefore: number,
  ) {
    this.counts.badLines = badLinesBefore
  }

  /** `results` has a cause for each bad line, and `consumed` counts the bytes read from disk. */
  add({ entries, next }: Batch, results: (object | string)[], consumed: number): void {
    const { counts, cursor } = this
    this.cursor = next
    counts.skippedBytes += next.offset - cursor.offset
    // Each line may bring a blank one along, as a log with doubled line ends does.
    counts.blankLines += next.line - cursor.line - 2 * entries.length
    for (const [n, entry] of entries.entries()) {
      const { start, end } = entry
      if (typeof results[n] !== 'string') counts.skippedBytes -= end - start + 1
      else {
        counts.badLines++
        if (!isTooLong(entry)) counts.badBytes += end - start
      }
    }
    const passed = LIMITS.find(({ of, free, perByte }) => counts[of] > free + perByte * consumed)
    if (passed) throw new Bomb(passed.words)
  }
}
