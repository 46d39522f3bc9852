import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { fileNameFor } from '../platform/record-file'
import { namesIn } from '../platform/list-folder'

// A halt needs only an agent's id, so a session file counts by its name, even if it is damaged.

export function hasSessionFile(home: string, agent: string): boolean {
  return existsSync(join(home, 'sessions', `${fileNameFor(agent)}.json`))
}

/** Leaves out the ids that are unfit for a file name. */
export function idsOfSessionFiles(home: string): string[] {
  return namesIn(join(home, 'sessions')).flatMap((name) => /^([^_].*)\.json$/.exec(name)?.[1] ?? [])
}
