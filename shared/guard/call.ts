import { isRecord } from '../util/records'
import type { GuardHost } from './context'
import type { HookEvent } from './event'
import { patchUses, rewriteOf } from './file-edits'
import type { FileUse } from './file-use'
import { exclusions, onlyReads, shellUses } from './shell/file-uses'
import { invocationsOf, type Invocation } from './shell/invocations'
import { START_FOLDER } from './shell/state'
import { changesNothing, commandArgument, folderArgument, toolKind } from './tool-kinds'

/** What a tool call plainly does. An agent that hides what it does is not seen through. */
export interface Call {
  files: FileUse[]
  programs: Invocation[]
  excludes?: string[]
  /** The shell line or patch, if it is one. */
  script: string
  /** False only where it is certain. */
  mayWrite: boolean
}

/** For events that are no tool call. */
export const NO_CALL: Call = { files: [], programs: [], script: '', mayWrite: false }

const PATH_KEY = /path|file|dir|folder|source|destination|^(?:uri|url|pattern|include)$/i
const WRITING_TOOL = /write|edit|replace|create|append|update|put|save|delete|move|rename/i
const MAX_PATH_LENGTH = 4096

function fieldUses(
  toolName: string,
  input: Record<string, unknown>,
  resolve: (path: string) => string,
): FileUse[] {
  // A server's name says nothing about what its tool does.
  const verb = toolName.split('__').at(-1)!
  // An unknown tool's "path" may not be a file at all, so it never counts as taking a folder along.
  const use = !changesNothing(toolName) && WRITING_TOOL.test(verb) ? 'write' : 'read'
  return Object.entries(input).flatMap(([key, value]) => {
    // In a search of contents, the pattern is only text.
    if (!PATH_KEY.test(key) || (key === 'pattern' && !/glob/i.test(toolName))) return []
    const paths = [value]
      .flat()
      .filter((path) => typeof path === 'string')
      .filter((path) => path.length <= MAX_PATH_LENGTH)
    return paths.map((path) => ({
      use,
      path: resolve(path.replace(/^file:\/\//, '')),
      rewrite: use === 'write' ? rewriteOf(input) : undefined,
    }))
  })
}

function shellFiles(programs: Invocation[], start: string, host: GuardHost): FileUse[] {
  return shellUses(programs).flatMap((uses, at) => {
    const from = (path: string) =>
      path.startsWith(START_FOLDER) ? start : host.resolve(start, programs[at]!.folder)
    return uses
      .filter(([, path]) => path !== '' && path.length <= MAX_PATH_LENGTH)
      .map(([use, path]) => ({ use, path: host.resolve(from(path), path) }))
  })
}

const quoted = (word: unknown) => `'${String(word).replaceAll("'", `'\\''`)}'`

export function parseCall({ toolName, input, cwd }: HookEvent, host: GuardHost): Call {
  const fields = isRecord(input) ? input : {}
  const command = isRecord(input) ? commandArgument(input) : input
  const words = [command].flat().filter((word) => /^(?:string|number)$/.test(typeof word))
  const script = words.join(' ')
  const resolve = (path: string) => host.resolve(cwd ?? '/', path)
  const kind = toolKind(toolName)

  if (kind === 'patch')
    return { files: patchUses(script, resolve), programs: [], script, mayWrite: true }
  const files = fieldUses(toolName, fields, resolve)
  if (kind !== 'shell') return { ...NO_CALL, files, mayWrite: !changesNothing(toolName) }

  // Several words are a program's arguments as they stand, such as `bash`, `-lc` and a whole line.
  const programs = invocationsOf(words.length > 1 ? words.map(quoted).join(' ') : script)
  return {
    files: [...files, ...shellFiles(programs, resolve(folderArgument(fields) ?? '.'), host)],
    programs,
    script,
    excludes: exclusions(programs),
    mayWrite: programs.length === 0 || !programs.every(onlyReads),
  }
}
