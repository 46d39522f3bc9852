import { MAX_DROPPED_FILES, UPLOAD_CHUNK_BYTES } from '#shared/features/history/api'
import { call } from '../../api/client'

type NamedFile = [name: string, file: File]

const MAYBE_LOG = /\.(?:jsonl|ndjson|gz)\b/i
const SKIPPED_FOLDERS = ['node_modules', '.git', 'transcripts']

const isFolder = (entry: FileSystemEntry | null): entry is FileSystemDirectoryEntry =>
  entry?.isDirectory === true
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile

async function findLogs(folder: FileSystemDirectoryEntry): Promise<NamedFile[]> {
  const reader = folder.createReader()
  const found: NamedFile[] = []
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends))
    if (entries.length === 0) return found
    for (const entry of entries) {
      if (isFolder(entry) && !SKIPPED_FOLDERS.includes(entry.name))
        found.push(...(await findLogs(entry)))
      else if (isFile(entry) && MAYBE_LOG.test(entry.name))
        found.push([
          entry.fullPath.slice(1),
          await new Promise<File>((...ends) => entry.file(...ends)),
        ])
    }
  }
}

/** Must be called in the drop event itself, after which the items are gone. */
async function droppedFiles({ items }: DataTransfer): Promise<NamedFile[]> {
  const lists = [...items].map(async (item): Promise<NamedFile[]> => {
    const entry = item.webkitGetAsEntry()
    const file = item.getAsFile()
    return isFolder(entry) ? findLogs(entry) : file ? [[file.name, file]] : []
  })
  // Two files of one name must not become one.
  const all = (await Promise.all(lists)).flat()
  return all.map(([name, file], at) => [
    all.findIndex(([other]) => other === name) < at ? `${at}/${name}` : name,
    file,
  ])
}

function toBase64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.addEventListener('load', () =>
      resolve((typeof reader.result === 'string' && reader.result.split(',')[1]) || ''),
    )
    reader.addEventListener('error', () => reject(reader.error))
    reader.readAsDataURL(blob)
  })
}

/** Hands dropped files and folders to the monitor, which imports them as a job. */
export async function uploadDrop(
  transfer: DataTransfer,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<void> {
  const files = await droppedFiles(transfer)
  if (files.length === 0) throw new Error('It holds no .jsonl or .gz file.')
  if (files.length > MAX_DROPPED_FILES)
    throw new Error(`It holds over ${MAX_DROPPED_FILES} logs. Use “Open a log” for so many.`)
  const drop = crypto.randomUUID()
  const total = files.reduce((sum, [, { size }]) => sum + size, 0)
  let sent = 0
  for (const [name, file] of files) {
    for (let at = 0; at === 0 || at < file.size; at += UPLOAD_CHUNK_BYTES) {
      if (signal.aborted) return
      const chunk = file.slice(at, at + UPLOAD_CHUNK_BYTES)
      await call('history.upload', { drop, name, data: await toBase64(chunk) })
      onProgress((sent += chunk.size) / (total || 1))
    }
  }
  await call('history.importDrop', { drop })
}
