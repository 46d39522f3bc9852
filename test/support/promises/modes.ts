import { lstatSync, readdirSync } from 'node:fs'
import { join } from 'node:path'

export const namesUnder = (root: string) => readdirSync(root, { recursive: true, encoding: 'utf8' })

/** The permissions of each file and folder that is not among `known`. A link has none of its own. */
export function modesUnder(root: string, known: string[]) {
  return namesUnder(root).flatMap((name) => {
    const stats = lstatSync(join(root, name), { throwIfNoEntry: false })
    if (!stats || stats.isSymbolicLink() || known.includes(name)) return []
    return `${(stats.mode & 0o777).toString(8)} ${name}${stats.isDirectory() ? '/' : ''}`
  })
}

/** Closed to others, and open to its owner: root would not notice the lack of that. */
export const isOwnerOnly = (line: string) => /^700 |^600 .*[^/]$/.test(line)
