import { isAbsolute, relative, resolve, sep } from 'node:path'
import { InvalidArgumentError } from 'commander'
import picomatch from 'picomatch'

const withSlashes = (path: string) => path.split(sep).join('/')

/** The same on every machine that has a copy of the current folder. */
export const portablePath = (path: string) => withSlashes(relative('.', path))

export function globFrom(text: string): string {
  if (text.trim() === '' || text.startsWith('!'))
    throw new InvalidArgumentError('Expected a glob for what to leave out, with no ! before it.')
  return withSlashes(text)
}

/** Whether to leave out a path that was reached from a named one. */
export type Exclusion = (path: string, named: string) => boolean

/** A folder's glob covers what the folder holds. */
const matcherOf = (globs: string[]) =>
  picomatch(
    globs.filter(Boolean).flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true, nonegate: true },
  )

/** As in `.gitignore`, a glob with no slash inside it matches a name at any depth. */
export function exclusionOf(typed: string[]): Exclusion {
  if (typed.length === 0) return () => false
  const globs = typed.map((glob) => glob.replace(/\/+$/, ''))
  const matchesRelative = matcherOf(
    globs.map((glob) => (glob.includes('/') ? glob.replace(/^\.?\//, '') : `**/${glob}`)),
  )
  const matchesAbsolute = matcherOf(globs.filter((glob) => isAbsolute(glob)))
  return (path, named) =>
    matchesRelative(portablePath(path)) ||
    matchesRelative(withSlashes(relative(named, path))) ||
    matchesAbsolute(withSlashes(resolve(path)))
}
