import { fstatSync } from 'node:fs'
import { unfinishedLines, type Sink } from './sink'
import type { Batch } from './position'

/** Resolves once the system has taken it all, so a slow reader holds the export back. */
export function writeOut(data: string | Buffer): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(data, (error) => (error ? reject(error) : resolve()))
  })
}

function redirection(): { size: number; fileId: string } | null {
  const stats = fstatSync(process.stdout.fd)
  return stats.isFile() ? { size: stats.size, fileId: `${stats.dev}:${stats.ino}` } : null
}

/** Standard output cannot be read back. Only if it is a file does its size tell what arrived. */
export class StdoutSink implements Sink {
  readonly path = null
  readonly target: string
  private header = ''

  constructor(name: string) {
    this.target = `standard output “${name}”`
  }

  size(): number | null {
    return redirection()?.size ?? null
  }

  async begin(header: string, isFirstRun: boolean): Promise<void> {
    this.header = header
    const size = this.size()
    if (header && (size === null ? isFirstRun || process.stdout.isTTY : size === 0))
      await writeOut(header)
  }

  async append(text: string, beforeWriting: (batch: Batch) => void): Promise<void> {
    if (this.header && this.size() === 0) await writeOut(this.header)
    const file = redirection()
    beforeWriting({ text, offset: file?.size ?? 0, fileId: file?.fileId ?? null })
    await writeOut(text)
  }

  async recover({ text, offset, fileId }: Batch): Promise<string> {
    const file = redirection()
    const bytes = Buffer.from(text)
    const written = file?.fileId === fileId ? Math.max(0, file.size - offset) : 0
    if (written === 0 || written >= bytes.length) return unfinishedLines(bytes, written)
    await writeOut(bytes.subarray(written))
    return ''
  }
}
