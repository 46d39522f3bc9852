import type { Batch } from './position'

/** Where a follower's lines go. */
export interface Sink {
  /** What the position is kept under. */
  target: string
  /** Null for standard output. */
  path: string | null
  /** Null when it cannot be known, as for a pipe. */
  size(): number | null
  /** Makes ready for whole lines, with `header` first if the output is new. */
  begin(header: string, isFirstRun: boolean): Promise<void>
  /** Tells `beforeWriting` where `text` will go, and resolves once it is there. */
  append(text: string, beforeWriting: (batch: Batch) => void): Promise<void>
  /** Settles a batch that a crash cut short. Resolves to the lines that must be sent again. */
  recover(batch: Batch): Promise<string>
}

/** The lines that the first `written` bytes do not hold in full. */
export function unfinishedLines(bytes: Buffer, written: number): string {
  return bytes.toString('utf8', bytes.subarray(0, written).lastIndexOf('\n') + 1)
}
