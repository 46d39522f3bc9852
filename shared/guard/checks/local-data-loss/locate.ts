import type { Call } from '../../call'
import type { Invocation } from '../../shell/invocations'
import { joinPath } from '../../shell/state'
import { isUnknown } from '../../shell/words'
import { childOf, isDrivePath, slashed, usualTemporaryFolder, type Places } from './places'

export type Location =
  | { path: string; obstacle?: undefined }
  /** The path as far as it is known, and why Perch cannot look at it: "on the host db1". */
  | { path: string; obstacle: string }

export const UNKNOWN_PATH = 'at a path that is only known when the command runs'
const KNOWN_START = /^\$\{?(?:HOME|PWD|TMPDIR|PERCH_HOME)\b[^/]*/
const VARIABLE = /\$\(…\)|\$\{[^}]*\}|\$(?:\w+|[$@*])/g

const withoutEndSlash = (path: string) => path.replace(/(?<=.)\/+\.?$/, '')

/** Where a program's path leads. A link at its end is not followed, since `rm` would not follow it. */
export function locate(written: string, by: Invocation, call: Call, places: Places): Location {
  const path = written
    .replace(/^\$(?:TE?MP|RUNNER_TEMP|\{(?:TE?MP|RUNNER_TEMP)\})(?=\/[\w.])/, '$TMPDIR')
    .replace(/^~(\w[\w.-]*)(?=\/|$)/, (_, user) => (user === 'root' ? '/root' : `/home/${user}`))
  const whole = isDrivePath(path) ? slashed(path) : joinPath(by.state.folder, path)
  const unseen = (obstacle: string) => ({ path: withoutEndSlash(whole), obstacle })
  if (by.remote)
    return unseen(`${by.remote.place.includes('host') ? 'on' : 'in'} ${by.remote.place}`)
  if (isDrivePath(whole) && !isDrivePath(places.home)) return unseen('on a Windows drive')
  if (isUnknown(path.replace(KNOWN_START, ''))) return unseen(UNKNOWN_PATH)
  const [, folder = '', name = ''] = /^(.*\/)?([^/]*)$/s.exec(slashed(path))!
  const isFollowed = /^\.{0,2}$/.test(name) || (folder === '' && /^[~$]/.test(name))
  const found = call.locate(by, isFollowed ? path : folder || '.')
  if (found === null) return unseen(UNKNOWN_PATH)
  return { path: isFollowed ? slashed(found) : childOf(slashed(found), name) }
}

/** Whether a path that Perch cannot look at is in a temporary folder, whatever its variables hold. */
export function isSurelyTemporary({ path, obstacle }: Location, places: Places): boolean {
  if (path.split('/').includes('..')) return false
  const pattern = path.replace(/^\$\{?TMPDIR\b[^/]*/, '/tmp').replace(VARIABLE, '*')
  if (usualTemporaryFolder(pattern) === undefined) return false
  // A variable alone could hold the name of a project that lies there.
  const known = pattern.replace(/\/\*(?:\/.*)?$/, '')
  return (
    obstacle !== UNKNOWN_PATH || path.includes('TMPDIR') || places.isScratch(places.resolve(known))
  )
}
