// An export's draft lies in the user's own folder. A note in the data folder lets a later start remove one that was left.
import { randomUUID } from 'node:crypto'
import { rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { logErrors } from '#electron/platform/errors'
import { namesIn } from '#electron/platform/list-folder'
import { isAlive } from '#electron/platform/processes'
import { readRecord, writeRecord } from '#electron/platform/record-file'
import type { Workspace } from '#electron/monitor/workspace'

const notesIn = (dataFolder: string) => join(dataFolder, 'export-drafts')
const draftName = (id: string) => `.perch-export-${id}.tmp`

/** Call `forget` once the draft is gone. */
export function announceDraft(dataFolder: string, target: string) {
  const id = randomUUID()
  const note = join(notesIn(dataFolder), id)
  const folder = dirname(target)
  logErrors('note an export’s draft', () =>
    writeRecord(note, { version: 1, pid: process.pid, folder }),
  )
  return {
    draftPath: join(folder, draftName(id)),
    forget: () => logErrors('forget an export’s draft', () => rmSync(note, { force: true })),
  }
}

export function removeLeftDrafts({ folder: dataFolder }: Workspace): void {
  logErrors('remove unfinished exports', () => {
    for (const id of namesIn(notesIn(dataFolder))) {
      const note = join(notesIn(dataFolder), id)
      const { pid, folder } = readRecord(note) ?? {}
      if (typeof pid !== 'number' || typeof folder !== 'string' || isAlive(pid)) continue
      rmSync(join(folder, draftName(id)), { force: true })
      rmSync(note, { force: true })
    }
  })
}
