import { rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { readRecord } from '#electron/platform/record-file'
import { writeAtomically } from '#electron/platform/atomic-write'
import { pathsIn } from '#electron/monitor/ingest/rotation'

/** A follower keeps the lines that are on their way out beside its position, which stays. */
export function erasePendingExports(dataFolder: string): void {
  for (const path of pathsIn(join(dataFolder, 'exports')).flatMap(pathsIn)) {
    if (!basename(path).startsWith('position.json')) continue
    // The others are what a killed writer left behind.
    const position = basename(path) === 'position.json' ? readRecord(path) : null
    if (!position) rmSync(path, { force: true })
    else if (position.pending) writeAtomically(path, JSON.stringify({ ...position, pending: null }))
  }
}
