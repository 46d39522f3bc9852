import {
  closeSync,
  constants,
  fstatSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { JournalLine } from '#shared/events/formats/journal'
import { UserError } from '#shared/util/errors'
import { makePrivateFolder } from '../platform/places'
import { logErrors } from '../platform/errors'
import { namesIn } from '../platform/list-folder'
import { remainsOf } from './journal-remains'

const ROTATE_AT_BYTES = 4 * 1024 * 1024
export const KEEP_BYTES = 32 * 1024 * 1024

export const logFolder = (home: string) => join(home, 'logs')
export const findingsLog = (home: string) => join(logFolder(home), 'findings.jsonl')
export const leaksLog = (home: string) => join(logFolder(home), 'leaks.jsonl')
export const journalLog = (home: string) => join(logFolder(home), 'journal.jsonl')

/** One write in append mode, which parallel hooks cannot tear. Returns the log's size. */
export function appendLine(path: string, record: object): number {
  makePrivateFolder(dirname(path))
  const file = openSync(
    path,
    constants.O_RDWR | constants.O_APPEND | constants.O_CREAT | constants.O_NONBLOCK,
    0o600,
  )
  try {
    const stats = fstatSync(file)
    const { size } = stats
    if (stats.isFIFO()) throw new UserError('not a regular file')
    const last = Buffer.from('\n')
    if (size > 0) readSync(file, last, 0, 1, size - 1)
    // A line that a full disk cut short must not take this one with it.
    return size + writeSync(file, `${last[0] === 0x0a ? '' : '\n'}${JSON.stringify(record)}\n`)
  } finally {
    closeSync(file)
  }
}

/** Generations get names of their own, so two hooks that rotate at once lose nothing. */
function rotate(path: string): void {
  const prefix = `${basename(path)}.`
  const listed = () => namesIn(dirname(path)).filter((name) => name.startsWith(prefix))
  // Later than every other, also after the clock has been set back.
  const stamp = Math.max(
    Date.now(),
    ...listed().map((name) => (parseInt(name.slice(prefix.length)) || 0) + 1),
  )
  renameSync(path, `${path}.${stamp}-${process.pid}`)
  // Findings go only once the monitor has read them.
  if (basename(path) !== basename(journalLog(''))) return
  let kept = 0
  for (const name of listed().sort().reverse()) {
    const generation = join(dirname(path), name)
    kept += statSync(generation).size
    if (kept <= KEEP_BYTES) continue
    for (const line of remainsOf(generation)) appendLine(path, line)
    rmSync(generation, { force: true })
  }
}

/** False when the line could not be written. */
export function appendToOwnLog(path: string, record: object): boolean {
  // The pid keeps lines of parallel hooks distinct, so no generation looks like a copy of another.
  const size = logErrors('append to the guard’s logs', () =>
    appendLine(path, { ...record, pid: process.pid }),
  )
  if (size !== undefined && size > ROTATE_AT_BYTES)
    logErrors('rotate the guard’s logs', () => rotate(path))
  return size !== undefined
}

type Action = Extract<JournalLine, { record: 'action' }>

/** Adds to the audit trail without touching the database. The monitor reads it in from here. */
export function recordAction(home: string, action: Omit<Action, 'record' | 'time'>): void {
  appendToOwnLog(journalLog(home), { record: 'action', time: new Date().toISOString(), ...action })
}
