// Whether a window is open to answer in. A host renews a mark, so that one that has frozen stops counting.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { isAlive } from '../platform/processes'
import { readRecord, writeRecord } from '../platform/record-file'

export const RENEW_EVERY_MS = 1000
const STALE_MS = 5000

const markPath = (home: string) => join(home, 'run', 'window.json')

export function markAttended(home: string): void {
  writeRecord(markPath(home), { version: 1, pid: process.pid, time: Date.now() })
}

export function markUnattended(home: string): void {
  if (readRecord(markPath(home))?.pid === process.pid) rmSync(markPath(home), { force: true })
}

export function isAttended(home: string): boolean {
  const { pid, time } = readRecord(markPath(home)) ?? {}
  if (typeof pid !== 'number' || typeof time !== 'number') return false
  return Math.abs(Date.now() - time) < STALE_MS && pid > 0 && isAlive(pid)
}
