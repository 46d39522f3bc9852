import { lstatSync, opendirSync, type Dirent, type Stats } from 'node:fs'
import type { Disk, EntryKind, FolderEntry } from '#shared/guard/disk'
import { ignoreErrors } from '../platform/errors'
import type { Environment } from '../platform/places'
import { createGit } from './git'

export const DISK_LIMITS = { milliseconds: 4000, entries: 50_000 }

const kindOf = (entry: Dirent | Stats): EntryKind =>
  entry.isDirectory() ? 'folder' : entry.isFile() ? 'file' : 'other'

/** The clock starts here, so make one only when a call has a destructive form. */
export function createDisk(env: Environment, limits = DISK_LIMITS): Disk {
  const end = Date.now() + limits.milliseconds
  const timeLeft = () => end - Date.now()
  const listings = new Map<string, FolderEntry[] | null>()
  let entriesLeft = limits.entries

  // Entry by entry, since one folder can hold millions.
  function read(folder: string): FolderEntry[] | null {
    const handle = opendirSync(folder)
    try {
      const entries: FolderEntry[] = []
      for (let entry; (entry = handle.readSync());) {
        if (--entriesLeft < 0) return null
        entries.push({ name: entry.name, kind: kindOf(entry) })
      }
      return entries.sort((a, b) => (a.name < b.name ? -1 : 1))
    } finally {
      handle.closeSync()
    }
  }

  return {
    kind(path) {
      const stats = ignoreErrors(() => lstatSync(path, { throwIfNoEntry: false }))
      return stats ? kindOf(stats) : null
    },
    list(folder) {
      if (timeLeft() <= 0 || entriesLeft < 0) return null
      if (!listings.has(folder)) listings.set(folder, ignoreErrors(() => read(folder)) ?? null)
      return listings.get(folder)!
    },
    git: createGit(env, timeLeft),
  }
}
