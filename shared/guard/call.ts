import { isRecord } from '../util/records'
import type { GuardHost } from './context'
import type { HookEvent } from './event'
import { patchUses, rewriteOf } from './file-edits'
import type { FileUse } from './file-use'
import { exclusions, onlyReads, shellUses } from './shell/file-uses'
import { invocationsOf, isDryRun, type Invocation } from './shell/invocations'
import { REPOSITORY_ROOT } from './shell/known-output'
import { Limits, MAX_COMMAND_LENGTH } from './shell/limits'
import { START_FOLDER } from './shell/state'
import { isUnknown, quoteWords } from './shell/words'
import { changesNothing, commandArgument, folderArgument, toolKind } from './tool-kinds'

/** What a tool call plainly does. An agent that hides what it does is not seen through. */
export interface Call {
  files: FileUse[]
  programs: Invocation[]
  /** Those of them that are no dry run or request for help. */
  commands: Invocation[]
  excludes?: string[]
  /** The shell line or patch, if it is one. */
  script: string
  /** False only where it is certain. */
  mayWrite: boolean
  /** How the command goes past what Perch reads, as in "is nested too deeply". Null if it does not. */
  exceeded: string | null
  /** Where a path that a program is given lies on this machine. Null if it is remote or not known. */
  locate(invocation: Invocation, path: string): string | null
}

/** For events that are no tool call. */
export const NO_CALL: Call = {
  files: [],
  programs: [],
  commands: [],
  script: '',
  mayWrite: false,
  exceeded: null,
  locate: () => null,
}

const PATH_KEY = /path|file|dir|folder|source|destination|^(?:uri|url|pattern|include)$/i
export const WRITING_TOOL = /write|edit|replace|create|append|update|put|save|delete|move|rename/i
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

function repositoryAround(folder: string, host: GuardHost): string | null {
  if (isUnknown(folder)) return null
  if (host.exists(`${folder}/.git`)) return folder
  const parent = host.resolve(folder, '..')
  return parent === folder ? null : repositoryAround(parent, host)
}

/** Turns the paths that programs are given into this machine's. */
function pathResolver(programs: Invocation[], start: string, host: GuardHost) {
  const firstChange = programs.findIndex((program) => !onlyReads(program))
  const beforeAnyChange = new Set(
    programs.slice(0, firstChange === -1 ? undefined : firstChange + 1),
  )
  function resolve(from: string, path: string): string {
    const at = path.lastIndexOf(REPOSITORY_ROOT)
    const root = at === -1 ? null : repositoryAround(host.resolve(from, path.slice(0, at)), host)
    if (root === null) return host.resolve(from, path)
    return host.resolve(root, `.${path.slice(at + REPOSITORY_ROOT.length)}`)
  }
  return (invocation: Invocation, path: string): string => {
    if (path.startsWith(START_FOLDER)) return resolve(start, path)
    const { folder, folderIfCdFails } = invocation.state
    const wanted = resolve(start, folder)
    // In `cd gone; rm -r *`, the shell stays where it was.
    const staysPut =
      folderIfCdFails !== null &&
      beforeAnyChange.has(invocation) &&
      !isUnknown(wanted) &&
      !host.exists(wanted)
    return resolve(staysPut ? resolve(start, folderIfCdFails) : wanted, path)
  }
}

function parseShellCall(line: string, start: string, host: GuardHost): Omit<Call, 'script'> {
  const limits = new Limits()
  const programs = invocationsOf(line.slice(0, MAX_COMMAND_LENGTH), limits)
  const resolve = pathResolver(programs, start, host)
  const files = shellUses(programs).flatMap((uses, at) => {
    const by = programs[at]!
    return uses
      .filter(([, path]) => !by.remote && path !== '' && path.length <= MAX_PATH_LENGTH)
      .map(([use, path]): FileUse => ({ use, path: resolve(by, path), by }))
  })
  return {
    files,
    programs,
    commands: programs.filter((program) => !isDryRun(program)),
    excludes: exclusions(programs),
    mayWrite: programs.length === 0 || !programs.every(onlyReads),
    exceeded:
      line.length > MAX_COMMAND_LENGTH ? 'is longer than a million characters' : limits.exceeded,
    locate(invocation, path) {
      const found = invocation.remote ? null : resolve(invocation, path)
      return found === null || isUnknown(found) ? null : found
    },
  }
}

type ToolCall = Pick<HookEvent, 'toolName' | 'input'>

function commandWords({ input }: ToolCall): string[] {
  const command = isRecord(input) ? commandArgument(input) : input
  return [command]
    .flat()
    .filter((word) => /^(?:string|number)$/.test(typeof word))
    .map(String)
}

function shellLine(words: string[], toolName: string): string {
  // Several words are a program's arguments as they stand, such as `bash`, `-lc` and a whole line.
  const line = words.length > 1 ? quoteWords(words) : words.join('')
  return /powershell/i.test(toolName) ? quoteWords(['pwsh', '-Command', line]) : line
}

/** A past call, by its text alone: its files are no longer what they were. */
export function parsePastCall(past: ToolCall): Call {
  if (toolKind(past.toolName) !== 'shell') return NO_CALL
  const programs = invocationsOf(shellLine(commandWords(past), past.toolName))
  return { ...NO_CALL, programs, commands: programs.filter((program) => !isDryRun(program)) }
}

export function parseCall({ toolName, input, cwd }: HookEvent, host: GuardHost): Call {
  const fields = isRecord(input) ? input : {}
  const words = commandWords({ toolName, input })
  const script = words.join(' ')
  const resolve = (path: string) => host.resolve(cwd ?? '/', path)
  const kind = toolKind(toolName)

  if (kind === 'patch')
    return { ...NO_CALL, files: patchUses(script, resolve), script, mayWrite: true }
  const files = fieldUses(toolName, fields, resolve)
  if (kind !== 'shell') return { ...NO_CALL, files, mayWrite: !changesNothing(toolName) }

  const call = parseShellCall(
    shellLine(words, toolName),
    resolve(folderArgument(fields) ?? '.'),
    host,
  )
  return { ...call, files: [...files, ...call.files], script }
}
