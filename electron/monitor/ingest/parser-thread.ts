import { availableParallelism } from 'node:os'
import { setFlagsFromString } from 'node:v8'
import { Worker } from 'node:worker_threads'
import type { Cause } from '#shared/events/formats/parse-line'
import { DIGEST_BYTES } from '../db/digests'
import { eventOf, type ReadyEvent } from '../db/event-row'
import { isTooLong, type Batch } from './lines'
import { unpackRows, type PackedRows } from './packed-rows'
import { logError } from '#electron/platform/errors'

/** Less than this is done before a thread has started. */
const BYTES_WORTH_A_THREAD = 3 * 2 ** 20
/** With this many batches waiting, the thread is the slower of the two. */
const BACKLOG = 3
const HEAP = { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 128 }

export interface ParseRequest {
  bytes: Uint8Array
  /** The start, end and number of each line. */
  lines: Float64Array
  firstId: number
  fileId: number
  received: number
  /** The data folder, whose decoys and rules are masked too. */
  folder: string
  wantsDigests: boolean
}

export interface ParseReply {
  rows: PackedRows
  digests: string
}

function readReply({ rows, digests }: ParseReply): (ReadyEvent | Cause)[] {
  let at = 0
  return unpackRows(rows).map((row) =>
    typeof row === 'string' ? row : eventOf(row, digests.slice(at, (at += DIGEST_BYTES))),
  )
}

/** Parses batches on another core. It only saves time: whatever it declines is parsed as usual. */
export class ParserThread {
  private worker: Worker | undefined
  private hasEnded = false
  private bytesOffered = 0
  private readonly waiting: ((reply: ParseReply | null) => void)[] = []

  constructor(private readonly program: string) {}

  /** Starts the thread if this much is worth it. */
  expect(bytes: number): void {
    if (bytes > BYTES_WORTH_A_THREAD && availableParallelism() > 1) this.worker ??= this.start()
  }

  /** Gives a reader of the result, or nothing if it declines. */
  async offer(
    { bytes, entries }: Batch,
    guess: Pick<ParseRequest, 'firstId' | 'fileId' | 'folder'>,
  ): Promise<(() => (ReadyEvent | Cause)[]) | undefined> {
    this.expect((this.bytesOffered += bytes.length))
    if (!this.worker || this.hasEnded || entries.some(isTooLong)) return undefined

    const lines = new Float64Array(entries.length * 3)
    entries.forEach(({ start, end, line }, n) => {
      lines[n * 3] = start
      lines[n * 3 + 1] = end
      lines[n * 3 + 2] = line
    })
    // Either thread can make the digests, which keeps both busy.
    const wantsDigests = this.waiting.length < BACKLOG
    const request: ParseRequest = { bytes, lines, ...guess, received: Date.now(), wantsDigests }
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread has no origin
    this.worker.postMessage(request)
    const reply = await new Promise<ParseReply | null>((resolve) => this.waiting.push(resolve))
    return reply ? () => readReply(reply) : undefined
  }

  async close(): Promise<void> {
    await this.worker?.terminate()
  }

  private start(): Worker {
    return (
      new Worker(this.program, { resourceLimits: HEAP, execArgv: [] })
        .on('online', () => {
          // V8 takes a batch's rows for long-lived, and then spends a tenth of the import on keeping them.
          setFlagsFromString('--no-allocation-site-pretenuring')
        })
        .on('message', (reply: ParseReply) => this.waiting.shift()?.(reply))
        // It exits after an error, and the lines are then parsed without it.
        .on('error', (error) => logError('keep the parser’s thread running', error))
        .on('exit', () => {
          this.hasEnded = true
          for (const resolve of this.waiting.splice(0)) resolve(null)
        })
    )
  }
}
