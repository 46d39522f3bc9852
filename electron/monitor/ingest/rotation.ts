import { readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { isMissing } from '#electron/platform/regular-file'
import { codeOf } from '#shared/util/errors'
import { logUnexpected } from '#electron/platform/errors'

/** An older generation of the log at `live`. */
export interface Rotation {
  live: string
  /** Canary never renames an archive, so two names are two generations. */
  archive: string | null
  /** False when the name could as well belong to a plain copy. */
  isCertain: boolean
}

const CANARY_LOG = 'leaks.jsonl'

export function rotationOf(path: string): Rotation | null {
  const name = basename(path)
  const folder = dirname(path)
  if (basename(folder) === 'archive' && /^leaks-.+\.jsonl(\.gz)?$/.test(name)) {
    return {
      live: join(dirname(folder), CANARY_LOG),
      archive: path.replace(/\.gz$/, ''),
      isCertain: true,
    }
  }
  if (name.startsWith('.rotating.'))
    return { live: join(folder, CANARY_LOG), archive: null, isCertain: true }
  const [, stem, extension = ''] =
    /^(.+?)(?:[.-]\d[\d-]*|\.old)(?:\.gz)?$/.exec(name) ??
    /^(.+?)[.-]\d{4}-?\d\d-?\d\d(\.\w+)(?:\.gz)?$/.exec(name) ??
    []
  return stem ? { live: join(folder, stem + extension), archive: null, isCertain: false } : null
}

/** Editors and scripts leave these around while they rewrite a file, which is no rotation. */
export function isEditorBackup(path: string): boolean {
  return /(~|\.bak|\.orig|\.tmp)$/.test(path)
}

export function pathsIn(folder: string): string[] {
  if (isMissing(folder)) return []
  try {
    return readdirSync(folder)
      .sort()
      .map((name) => join(folder, name))
  } catch (error) {
    if (codeOf(error) !== 'ENOTDIR') logUnexpected('list a folder of logs', error)
    return []
  }
}

/** Listed in the direction that Canary moves a file, so that one on its way is not missed. */
export function generationsOf(live: string): string[] {
  const beside = pathsIn(dirname(live))
  const archived = basename(live) === CANARY_LOG ? pathsIn(join(dirname(live), 'archive')) : []
  return [...archived, ...beside].filter((path) => rotationOf(path)?.live === live)
}
