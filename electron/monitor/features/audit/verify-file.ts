import { createHash } from 'node:crypto'
import { FullsendChain, type FileVerdict } from '#shared/events/formats/fullsend-chain'
import { describeFileError, UserError } from '#shared/util/errors'
import { logBytes, openLog, type LogBytes } from '#electron/monitor/ingest/log-file'
import { whyNotALog } from '#electron/monitor/ingest/recognition'

const CHUNK_BYTES = 1024 * 1024
/** Far above what an import takes, since a line that is skipped cannot be verified. */
const MAX_LINE_BYTES = 64 * CHUNK_BYTES

const sha256Hex = (bytes: string) => createHash('sha256').update(bytes, 'latin1').digest('hex')

async function check(bytes: LogBytes, onRead: () => void): Promise<FileVerdict> {
  const chain = new FullsendChain(sha256Hex)
  let start: Buffer | undefined
  let rest = ''
  for (let position = 0; ;) {
    const chunk = await bytes.read(position, CHUNK_BYTES)
    if (chunk.length === 0) break
    start ??= chunk
    position += chunk.length
    const lines = chunk.toString('latin1').split('\n')
    lines[0] = rest + lines[0]
    rest = lines.pop()!
    if (rest.length > MAX_LINE_BYTES) throw new UserError('it has a line of more than 64 MiB')
    for (const line of lines) chain.add(line)
    onRead()
  }
  if (bytes.damage()) throw bytes.damage()
  chain.add(rest, false)
  const verdict = chain.verdict()
  const hasNoRecord = verdict.unreadable > 0 && verdict.chained + verdict.unchained === 0
  if (start && (hasNoRecord || (start.includes('}\r{') && !start.includes('\n'))))
    throw new UserError(whyNotALog(start))
  return verdict
}

/** Checks fullsend's own chain in a log, plain or gzipped, and stores nothing. */
export async function verifyFile(
  path: string,
  onProgress: (fraction: number) => void,
): Promise<FileVerdict> {
  try {
    const handle = await openLog(path)
    try {
      const { size } = await handle.stat()
      const bytes = await logBytes(handle, size)
      return await check(bytes, () => onProgress(bytes.consumed() / size)).finally(() =>
        bytes.close(),
      )
    } finally {
      await handle.close()
    }
  } catch (error) {
    throw new UserError(`Cannot verify ${path}: ${describeFileError(error)}.`)
  }
}
