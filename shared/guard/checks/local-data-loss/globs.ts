import { matchesPattern } from '#shared/util/wildcards'
import type { Disk } from '../../disk'
import { isGenerated } from './disposable'
import { childOf } from './places'

export const hasWildcard = (path: string) => /[*?]|\[.+\]|[!@+]\(/.test(path)

/** More stars than this make a regular expression slow. */
const MAX_STARS = 4

/** Where a pattern is too intricate, it matches more than the shell's would, and never less. */
export function matchesGlob(glob: string, text: string): boolean {
  const pattern = glob.replace(/[!@+?*]\([^)]*\)/g, '*')
  const isPlain = !/[?[]/.test(pattern) || pattern.split('*').length > MAX_STARS + 1
  if (isPlain) return matchesPattern(pattern.replace(/\?|\[.*\]/g, '*'), text)
  const source = pattern.replace(/\[([!^]?)((?:\[:\w+:\]|[^\]])+)\]|\W/g, (token, not, set) => {
    if (typeof set === 'string')
      return /^(?:0-9|a-z|A-Z|[\w.])+$/.test(set) ? `[${not ? '^' : ''}${set}]` : '.'
    return token === '*' ? '.*' : token === '?' ? '.' : `\\${token}`
  })
  return glob === text || new RegExp(`^${source}$`, 's').test(text)
}

/** As in a shell, a wildcard does not stand for a leading dot. */
const matchesName = (pattern: string, name: string) =>
  (pattern.startsWith('.') || !name.startsWith('.')) && matchesGlob(pattern, name)

/** The existing paths that an absolute pattern names. Null if a folder could not be read. */
export function expandGlob(pattern: string, disk: Disk): string[] | null {
  const found: string[] = []

  function follow(path: string, [segment, ...rest]: string[]): boolean {
    if (segment === undefined) {
      if (disk.kind(path) !== null) found.push(path)
      return true
    }
    if (!hasWildcard(segment)) return follow(childOf(path, segment), rest)
    if (disk.kind(path) !== 'folder') return true
    const entries = disk.list(path)
    if (entries === null) return false
    if (segment !== '**' || rest.length === 0)
      return entries
        .filter(({ name }) => matchesName(segment, name))
        .every(({ name }) => follow(childOf(path, name), rest))
    const folders = entries.filter(
      ({ name, kind }) => kind === 'folder' && !name.startsWith('.') && !isGenerated(name),
    )
    return (
      follow(path, rest) &&
      folders.every(({ name }) => follow(childOf(path, name), [segment, ...rest]))
    )
  }

  const [drive = '', ...segments] = pattern.split('/')
  return follow(`${drive}/`, segments.filter(Boolean)) ? found : null
}
