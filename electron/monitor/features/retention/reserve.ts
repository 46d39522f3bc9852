// SQLite needs a little room even to delete. This file holds that room, so that erasing works on a full disk.
import { existsSync, rmSync, statfsSync } from 'node:fs'
import { join } from 'node:path'
import { writeAtomically } from '#electron/platform/atomic-write'
import { logErrors } from '#electron/platform/errors'

const RESERVE_BYTES = 2 * 1024 * 1024

const reserveIn = (folder: string) => join(folder, 'room-to-erase')

export function keepReserve({ folder }: { folder: string }): void {
  if (existsSync(reserveIn(folder))) return
  logErrors('keep room for erasing', () => {
    const { bavail, bsize } = statfsSync(folder)
    if (bavail * bsize > 2 * RESERVE_BYTES)
      writeAtomically(reserveIn(folder), Buffer.alloc(RESERVE_BYTES), { flush: false })
  })
}

export function releaseReserve(folder: string): void {
  logErrors('make room for erasing', () => rmSync(reserveIn(folder), { force: true }))
}
