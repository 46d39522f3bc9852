import { isInside } from '../util/paths'
import type { Call } from './call'
import type { GuardHost } from './context'
import type { HookEvent } from './event'
import type { FileUse } from './file-use'
import { shellUses } from './shell/file-uses'
import { joinPath, START_FOLDER } from './shell/state'

/** A file that a call uses, here or on another host. */
export interface TouchedPath extends FileUse {
  /** The same on every system: with forward slashes, `~` for anyone's home, and no drive. */
  place: string
  /** `scratch` is a temporary folder that is neither the project nor the home. */
  area: 'project' | 'scratch' | 'elsewhere'
}

const SCRATCH = /^(?:\/tmp|\/var\/tmp|\/var\/folders|\/dev\/shm|~\/AppData\/Local\/Temp)\//i
/** Another user's `~name` and another system's drive are resolved as if they were folders here. */
const FOREIGN_START = /^.*\/(?=~[a-z][\w-]*\/|[a-z]:\/)/i
const ANY_HOME = /^(?:\/(?:home|Users)\/[^/]+|(?:\/var)?\/root|~[\w-]*|\$\{?HOME\}?)(?=\/|$)/

export function placeOfPath(path: string, home: string): string {
  const slashed = path.replaceAll('\\', '/')
  if (isInside(path, home) && home.length > 1 && !FOREIGN_START.test(slashed))
    return `~${slashed.slice(home.length)}`
  return slashed
    .replace(FOREIGN_START, '')
    .replace(/^(?:[a-z]:|\/private|\/mnt\/[a-z]|\/[a-z](?=\/Users))(?=\/)/i, '')
    .replace(ANY_HOME, '~')
}

function remoteUses({ programs }: Call): FileUse[] {
  if (!programs.some(({ remote }) => remote)) return []
  return shellUses(programs).flatMap((uses, at) => {
    const by = programs[at]!
    if (!by.remote || by.remote.isDisposable) return []
    // A login starts in the home folder.
    const folder = by.state.folder.replace(START_FOLDER, '~')
    return uses.map(([use, path]) => ({ use, by, path: joinPath(folder, path) }))
  })
}

const known = new WeakMap<Call, TouchedPath[]>()

export function touchedPaths(
  { event, call }: { event: HookEvent; call: Call },
  host: GuardHost,
): TouchedPath[] {
  const cached = known.get(call)
  if (cached) return cached
  const folder = event.project ?? event.cwd
  const project = folder && call.files.length > 0 ? host.resolve('/', folder) : null
  const commands = new Set(call.commands)
  const touched = [...call.files, ...remoteUses(call)]
    // Help text that is redirected still lands in the file.
    .filter(({ by }) => !by || by.writes.length > 0 || commands.has(by))
    .map((file): TouchedPath => {
      const place = placeOfPath(file.path, host.home())
      const isOwn = project && !file.by?.remote && isInside(file.path, project)
      if (isOwn && !FOREIGN_START.test(file.path)) return { ...file, place, area: 'project' }
      return { ...file, place, area: SCRATCH.test(place) ? 'scratch' : 'elsewhere' }
    })
  known.set(call, touched)
  return touched
}
