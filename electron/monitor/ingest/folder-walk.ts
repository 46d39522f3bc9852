import { readdirSync, statSync, type Dirent } from 'node:fs'
import { join } from 'node:path'
import { describeFileError } from '#shared/util/errors'
import { rotationOf } from './rotation'

export const MAX_DEPTH = 8
const MAX_ENTRIES = 100_000

export interface Listing {
  files: string[]
  /** Where a new file could turn up. */
  folders: string[]
  /** Why the list may be incomplete. */
  problem: string | null
  /** True when the folder holds more entries than are listed. */
  isCut?: boolean
}

export function isSkippedFolder(name: string): boolean {
  return name === 'node_modules' || name === '.git'
}

function isFile(entry: Dirent, path: string): boolean {
  if (!entry.isSymbolicLink()) return entry.isFile()
  try {
    return statSync(path).isFile()
  } catch {
    return false
  }
}

function ageRank(path: string): number {
  const rotation = rotationOf(path)
  return rotation?.archive ? 0 : rotation ? 1 : 2
}

/** Every file under `root`, older generations first. Links to folders are not followed. */
export function walkFolder(root: string, { skipsNothing = false } = {}): Listing {
  const files: string[] = []
  const folders: string[] = []
  let problem: string | null = null
  let entriesLeft = MAX_ENTRIES

  const visit = (folder: string, depth: number): void => {
    folders.push(folder)
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (entriesLeft-- <= 0) {
        problem = `It holds over ${MAX_ENTRIES} entries, and the rest are passed over. Name a narrower folder.`
        return
      }
      const path = join(folder, entry.name)
      if (isFile(entry, path)) files.push(path)
      else if (
        entry.isDirectory() &&
        (skipsNothing || (depth < MAX_DEPTH && !isSkippedFolder(entry.name)))
      ) {
        try {
          visit(path, depth + 1)
        } catch (error) {
          problem ??= `${path}: ${describeFileError(error)}`
        }
      }
    }
  }
  visit(root, 0)
  const byAge: string[][] = [[], [], []]
  for (const path of files.sort()) byAge[ageRank(path)]!.push(path)
  return { files: byAge.flat(), folders, problem, isCut: entriesLeft < 0 }
}
