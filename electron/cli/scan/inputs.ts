import { closeSync, fstatSync, openSync, readdirSync, readSync, statSync } from 'node:fs'
import { sep } from 'node:path'
import { codeOf, describeFileError } from '#shared/util/errors'
import type { Bytes } from '#electron/platform/text-stream'
import type { Exclusion } from './exclusions'

export const STDIN = '-'
/** Shared by all files. Each read is copied out of it at once. */
const buffer = Buffer.allocUnsafe(1 << 18)

export type Input = { path: string } & (
  { bytes: Bytes; isNamed: boolean } | { skipped: string } | { failed: string }
)

/** Blocking reads, which are several times faster than streams over many small files. */
function* bytesOf(path: string | Buffer): Generator<Buffer> {
  const file = openSync(path, 'r')
  try {
    for (let size; (size = readSync(file, buffer)) > 0;) yield Buffer.from(buffer.subarray(0, size))
  } finally {
    closeSync(file)
  }
}

/** Paths are bytes, since a name need not be UTF-8. */
function* walk(
  place: Buffer,
  isNamed: boolean,
  seen: Set<string>,
  isExcluded: (path: string) => boolean,
): Generator<Input> {
  const path = place.toString()
  if (isExcluded(path)) {
    if (isNamed) yield { path, skipped: '--exclude matches it' }
    return
  }
  try {
    const stats = statSync(place, { bigint: true })
    if (!stats.isDirectory()) {
      if (isNamed || stats.isFile()) yield { path, bytes: bytesOf(place), isNamed }
      else yield { path, skipped: 'it is a pipe, a socket or a device' }
      return
    }
    const identity = `${stats.dev}:${stats.ino}`
    if (seen.has(identity)) {
      yield { path, skipped: 'it leads to a folder that is already scanned' }
      return
    }
    seen.add(identity)
    const folder = path.endsWith(sep) ? place : Buffer.concat([place, Buffer.from(sep)])
    const names = readdirSync(place, 'buffer').sort((a, b) => a.compare(b))
    for (const name of names) yield* walk(Buffer.concat([folder, name]), false, seen, isExcluded)
  } catch (error) {
    const isDeadEnd = !isNamed && (codeOf(error) === 'ENOENT' || codeOf(error) === 'ELOOP')
    yield isDeadEnd
      ? { path, skipped: 'it is a link that leads nowhere' }
      : { path, failed: describeFileError(error) }
  }
}

/** Everything that the paths name or hold, in order. */
export function* inputsOf(paths: string[], excludes: Exclusion): Generator<Input> {
  const seen = new Set<string>()
  for (const path of new Set(paths)) {
    if (path !== STDIN) yield* walk(Buffer.from(path), true, seen, (inner) => excludes(inner, path))
    else if (fstatSync(0).isDirectory()) yield { path, failed: 'standard input is a folder' }
    else yield { path, bytes: process.stdin, isNamed: true }
  }
}
