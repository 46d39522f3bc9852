import { existsSync, realpathSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { ignoreErrors } from './errors'

/** Follows links in as much of the path as exists. Paths that share folders can share `known`. */
export function realPath(path: string, known = new Map<string, string>()): string {
  let real = known.get(path)
  if (real !== undefined) return real
  const parent = dirname(path)
  real = existsSync(path) ? ignoreErrors(() => realpathSync.native(path)) : undefined
  real ??= parent === path ? path : join(realPath(parent, known), basename(path))
  known.set(path, real)
  return real
}
