// The entry of the thread that parses, masks and digests for a long import.
import { parentPort } from 'node:worker_threads'
import { parseLine } from '#shared/formats/parse-line'
import { digestOfText, mendedText } from '../store/digests'
import { rowOf } from '../store/event-row'
import type { ParseReply, ParseRequest } from './parser-thread'

function answer({ bytes, lines, firstId, fileId, received }: ParseRequest): ParseReply {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const results: string[] = []
  const digests: string[] = []
  for (let at = 0; at < lines.length; at += 3) {
    const event = parseLine(buffer.toString('utf8', lines[at], lines[at + 1]))
    if (typeof event === 'string') {
      results.push(JSON.stringify(event))
      continue
    }
    const id = firstId + digests.length
    const line = lines[at + 2]!
    const text = mendedText(rowOf(event, { id, received, fileId, line, live: 0, alert: 0 }))
    results.push(text)
    digests.push(digestOfText(text))
  }
  return { results: `[${results.join()}]`, digests: digests.join('') }
}

// oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread has no origin
parentPort?.on('message', (request: ParseRequest) => parentPort?.postMessage(answer(request)))
