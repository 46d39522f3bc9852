import { Options } from './options'
import type { ShellCommand } from './parse'
import { joinPath } from './state'

/** Stands for the name that `mktemp` would make up. */
export const NEW_TEMPORARY_PATH = '${TMPDIR}/tmp.XXXXXXXXXX'
/** Behind a folder, it stands for the top of the repository that holds that folder. */
export const REPOSITORY_ROOT = '/${REPOSITORY_ROOT}'

/** What a substituted command prints, for the few that only work out a name. Null for any other. */
export function knownOutput({ words: [name, ...args], state }: ShellCommand): string | null {
  const { operands } = new Options(args)
  const [path] = operands
  if (name === 'pwd') return state.folder
  if (name === 'git' && args.join(' ') === 'rev-parse --show-toplevel')
    return state.folder + REPOSITORY_ROOT
  if (name === 'mktemp') return NEW_TEMPORARY_PATH
  if (name === 'echo') return args.join(' ')
  if (path === undefined || operands.length > 1) return null
  if (name === 'which' || (name === 'command' && args[0] === '-v')) return path
  if (name === 'realpath' || (name === 'readlink' && args[0] === '-f'))
    return joinPath(state.folder, path)
  return name === 'dirname' ? `${path}/..` : null
}
