// The entry of the thread that parses, masks and digests for a long import.
import { isAscii } from 'node:buffer'
import { parentPort } from 'node:worker_threads'
import { parseLine } from '#shared/events/formats/parse-line'
import { prepareRow } from '../db/digests'
import { rowOf } from '../db/event-row'
import type { ParseReply, ParseRequest } from './parser-thread'
import { RowPacker } from './packed-rows'
import { maskerFor } from '#electron/state/app-masker'

function answer({
  bytes,
  lines,
  firstId,
  fileId,
  received,
  folder,
  wantsDigests,
}: ParseRequest): ParseReply {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const ascii = isAscii(buffer) ? buffer.toString('latin1') : null
  const rows = new RowPacker(lines.length / 3)
  const digests: string[] = []
  const masks = maskerFor(folder).field
  for (let at = 0; at < lines.length; at += 3) {
    const event = parseLine(
      ascii?.slice(lines[at], lines[at + 1]) ?? buffer.toString('utf8', lines[at], lines[at + 1]),
      masks,
    )
    if (typeof event === 'string') {
      rows.add([event])
      continue
    }
    const id = firstId + digests.length
    const line = lines[at + 2]!
    const row = rowOf(event, { id, received, fileId, line, live: 0, alert: 0 })
    digests.push(wantsDigests ? prepareRow(row) : '')
    rows.add(row)
  }
  return { rows: rows.packed, digests: digests.join('') }
}

parentPort?.on('message', (request: ParseRequest) => {
  const reply = answer(request)
  parentPort?.postMessage(reply, [reply.rows.cells.buffer])
})
