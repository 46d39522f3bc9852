import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import type { Cause } from '#shared/formats/parse-line'
import { DIGEST_BYTES } from '../store/digests'
import { readyEvent, type EventRow, type ReadyEvent } from '../store/event-row'
import { isTooLong, type Batch } from './lines'

/** Fewer lines are done before a thread has started. */
const LINES_BEFORE_STARTING = 4096
const HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 128 }

export interface ParseRequest {
  bytes: Uint8Array
  /** The start, end and number of each line. */
  lines: Float64Array
  firstId: number
  fileId: number
  received: number
}

export interface ParseReply {
  /** A JSON list with a row or a cause for each line. The digests need that text anyway. */
  results: string
  digests: string
}

function readReply({ results, digests }: ParseReply): (ReadyEvent | Cause)[] {
  let at = 0
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- written by this build's own thread
  return (JSON.parse(results) as (EventRow | Cause)[]).map((row) =>
    typeof row === 'string' ? row : readyEvent(row, digests.slice(at, (at += DIGEST_BYTES))),
  )
}

/** Parses batches on another core. It only saves time: whatever it declines is parsed as usual. */
export class ParserThread {
  private worker: Worker | undefined
  private isOnline = false
  private linesOffered = 0
  private readonly waiting: ((reply: ParseReply | null) => void)[] = []

  constructor(private readonly program: string) {}

  /** Null if it declines. The result is read only when called for, so that it is not held long. */
  offer(
    { bytes, entries }: Batch,
    guess: Pick<ParseRequest, 'firstId' | 'fileId'>,
  ): (() => Promise<(ReadyEvent | Cause)[] | undefined>) | null {
    this.linesOffered += entries.length
    if (this.linesOffered > LINES_BEFORE_STARTING && availableParallelism() > 1)
      this.worker ??= this.start()
    if (!this.worker || !this.isOnline || entries.some(isTooLong)) return null

    const lines = new Float64Array(entries.length * 3)
    for (const [n, { start, end, line }] of entries.entries()) {
      lines[n * 3] = start
      lines[n * 3 + 1] = end
      lines[n * 3 + 2] = line
    }
    const request: ParseRequest = { bytes, lines, ...guess, received: Date.now() }
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread has no origin
    this.worker.postMessage(request)
    const answered = new Promise<ParseReply | null>((resolve) => this.waiting.push(resolve))
    return () => answered.then((reply) => (reply ? readReply(reply) : undefined))
  }

  async close(): Promise<void> {
    await this.worker?.terminate()
  }

  private start(): Worker {
    return (
      new Worker(this.program, { resourceLimits: HEAP, execArgv: [] })
        .on('online', () => (this.isOnline = true))
        .on('message', (reply: ParseReply) => this.waiting.shift()?.(reply))
        // It exits after an error, and the lines are then parsed without it.
        .on('error', () => {})
        .on('exit', () => {
          this.isOnline = false
          for (const resolve of this.waiting.splice(0)) resolve(null)
        })
    )
  }
}
