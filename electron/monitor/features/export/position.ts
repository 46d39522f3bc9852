import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { z } from 'zod'
import { count } from '#shared/api/events'
import { exportFormat } from '#shared/features/export/api'
import { StateFile } from '#electron/platform/state-file'
import { isMonitorRunning, takeMonitorLock } from '#electron/monitor/lock'

const LOCK_WAIT_MS = 300

/** Lines that are on their way out, and where in which file they start. */
const batch = z.object({ text: z.string(), offset: count, fileId: z.string().nullable() })
export type Batch = z.infer<typeof batch>

const position = z.object({
  version: z.literal(1),
  /** For whoever looks into the file. */
  target: z.string(),
  /** Null until the first run. */
  format: exportFormat.nullable(),
  filter: z.string(),
  installation: z.string(),
  /** Events up to this one are written, or are in `pending`. */
  afterId: count,
  pending: batch.nullable(),
})
export type Position = z.infer<typeof position>

function folderFor(dataFolder: string, target: string): string {
  return join(dataFolder, 'exports', createHash('sha256').update(target).digest('hex').slice(0, 16))
}

/** How far the follower of `target` has come. */
export function positionFile(dataFolder: string, target: string): StateFile<Position> {
  return new StateFile(join(folderFor(dataFolder, target), 'position.json'), position, {
    version: 1,
    target,
    format: null,
    filter: '',
    installation: '',
    afterId: 0,
    pending: null,
  })
}

/** The monitor's kind of lock, in a folder of the target's own: it ends with its process. */
export function takeFollowerLock(dataFolder: string, target: string) {
  return takeMonitorLock(folderFor(dataFolder, target), LOCK_WAIT_MS)
}

export function isFollowed(dataFolder: string, target: string): boolean {
  return isMonitorRunning(folderFor(dataFolder, target))
}
