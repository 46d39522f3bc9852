// Plain reads and writes: setting up Node's streams would cost more than the whole check.
import { readSync, writeSync } from 'node:fs'
import { isTooDeep, TOO_DEEP } from '#shared/util/nesting'
import { codeOf, UserError } from '#shared/util/errors'
import { isRecord } from '#shared/util/records'
import { TooLarge } from '#shared/guard/large-results'

/** Of a whole event, media included. Its text has a limit of its own. */
export const MAX_EVENT = 128 * 1024 * 1024
export const EVENT_TOO_LARGE = 'input exceeds 128 MB limit, which counts media too'

/** One buffer as large as the limit would set off a full garbage collection on every event. */
const CHUNK_BYTES = 256 * 1024

export interface Answer {
  exitCode: number
  stdout?: string
  stderr?: string
}

/** A pipe may be non-blocking, and then says "try again". */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer()
    } catch (error) {
      if (codeOf(error) === 'EOF') return 0
      if (codeOf(error) !== 'EAGAIN') throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1)
    }
  }
}

/** Reads a little past the limit too, so that the agent does not meet a closed pipe instead of the answer. */
export function readInput(maxBytes = MAX_EVENT, tooLarge = EVENT_TOO_LARGE): string {
  const chunks: Buffer[] = []
  const buffer = Buffer.allocUnsafeSlow(CHUNK_BYTES)
  let size = 0
  for (let count = -1; count !== 0 && size < 4 * maxBytes; size += count) {
    count = patiently(() => readSync(0, buffer))
    if (size <= maxBytes) chunks.push(Buffer.from(buffer.subarray(0, count)))
  }
  if (size > maxBytes) throw new TooLarge(tooLarge)
  return Buffer.concat(chunks).toString()
}

export function parsePayload(input: string): Record<string, unknown> {
  if (input.trim() === '') throw new UserError('empty input')
  if (isTooDeep(input)) throw new UserError(`input is ${TOO_DEEP}`)
  let payload: unknown
  try {
    payload = JSON.parse(input.trimStart())
  } catch {
    throw new UserError('malformed JSON input')
  }
  if (!isRecord(payload)) throw new UserError('input is not a JSON object')
  return payload
}

export function writeAll(descriptor: number, text = ''): void {
  const bytes = Buffer.from(text)
  for (let at = 0; at < bytes.length;) at += patiently(() => writeSync(descriptor, bytes, at))
}

/** Only our own messages are safe to repeat. Any other may quote the input. */
export function causeOf(error: unknown): string {
  if (error instanceof UserError) return error.message
  return `internal error (${codeOf(error) ?? (error instanceof Error ? error.name : 'unknown')})`
}
