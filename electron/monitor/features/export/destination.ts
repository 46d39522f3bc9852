import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { codeOf, describeFileError, UserError } from '#shared/util/errors'
import { isInside } from '#shared/util/paths'
import { localTime } from '#shared/util/plain-output'
import { ignoreErrors } from '#electron/platform/errors'
import { homeFolder, type Environment } from '#electron/platform/places'
import { belongsTo } from '#electron/monitor/ingest/layout'
import { listSources } from '#electron/monitor/ingest/source-list'
import type { Workspace } from '#electron/monitor/workspace'

/** A path to offer for a new file, without its extension. */
export function suggestedStem(env: Environment, what: string): string {
  const folder = existsSync(join(homeFolder(env), 'Downloads')) ? '~/Downloads' : '~'
  const moment = localTime(Date.now()).slice(0, 16).replace(' ', '-').replace(':', '')
  return `${folder}/perch-${what}-${moment}`
}

export function cannotWrite(path: string, error: unknown): UserError {
  if (error instanceof UserError) return error
  return new UserError(`Cannot write ${path}: ${describeFileError(error)}.`)
}

/** Where a write to `path` would land, even through a link to something that is not there yet. */
function landingPlace(path: string): string {
  try {
    return realpathSync.native(path)
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' || dirname(path) === path) throw error
    const folder = landingPlace(dirname(path))
    return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
      ? landingPlace(resolve(folder, readlinkSync(path)))
      : join(folder, basename(path))
  }
}

function objectionTo(path: string, { env, folder, settings, store }: Workspace): string | null {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (stats?.isDirectory()) return 'it is a folder. Add a file name'
  if (stats && !stats.isFile()) return 'it is not an ordinary file'
  const real = landingPlace(path)
  if (isInside(real, landingPlace(folder))) return 'it is in Perch’s data folder'
  const source = listSources(env, settings.read()).find(
    (watched) =>
      belongsTo(path, watched.path) ||
      belongsTo(real, ignoreErrors(() => landingPlace(watched.path)) ?? watched.path),
  )
  if (source) return `Perch watches ${source.path} for logs`
  if (stats && [path, real].some((name) => store.files.find(name) !== undefined))
    return 'it is a log that Perch has read'
  if (!statSync(dirname(real), { throwIfNoEntry: false })) return 'its folder does not exist'
  return null
}

/** The real path of a file that an export may be written to. */
export function checkedDestination(workspace: Workspace, path: string): string {
  try {
    const objection = objectionTo(path, workspace)
    if (objection) throw new UserError(`Cannot export to ${path}: ${objection}.`)
    return landingPlace(path)
  } catch (error) {
    throw cannotWrite(path, error)
  }
}
