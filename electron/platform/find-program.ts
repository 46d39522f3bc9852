import { existsSync } from 'node:fs'
import { delimiter, dirname, extname, join } from 'node:path'
import type { Environment } from './places'
import { PLATFORM, searchPathOf } from './platform'
import { readStart } from './read-start'
import type { Command } from './shell'

/** Where the search path has a program. A name with a folder in it is only looked for there. */
export function findProgram(
  name: string,
  env: Environment,
  platform = PLATFORM,
): string | undefined {
  const endings = platform === 'windows' && extname(name) === '' ? ['.exe', '.cmd'] : ['']
  const folders = /[\\/]/.test(name)
    ? ['']
    : searchPathOf(env, platform).split(delimiter).filter(Boolean)
  return folders
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find((path) => existsSync(path))
}

/** npm's `.cmd` files need a shell, which would cut arguments at line breaks. So this starts what such a file starts. */
export function directCommand(
  name: string,
  args: string[],
  env: Environment,
  platform = PLATFORM,
): Command {
  const shim = platform === 'windows' ? findProgram(name, env, platform) : undefined
  const text = shim && /\.cmd$/i.test(shim) ? readStart(shim) : null
  const [, inner] = /"%(?:~dp0|dp0%)\\([^"]+)"\s+%\*/.exec(text ?? '') ?? []
  if (!shim || !inner) return [name, args]
  const target = join(dirname(shim), ...inner.split('\\'))
  if (/\.exe$/i.test(target)) return [target, args]
  return [findProgram(join(dirname(shim), 'node'), env, platform) ?? 'node', [target, ...args]]
}
