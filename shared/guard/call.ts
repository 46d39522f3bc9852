import { isRecord } from '../util/records'
import type { HookEvent } from './event'
import type { GuardHost } from './context'
import { invocationsOf, type Invocation } from './shell/invocations'
import { exclusions, onlyReads, shellUses, type Use } from './shell/file-uses'

export interface FileUse {
  use: Use
  /** Absolute, with links followed. */
  path: string
  /** The file's next content, where the call spells it out. */
  rewrite?: (current: string) => string
}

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

const SHELL_TOOL = /^(?:Bash|Shell|Monitor|run_shell_command|exec_command|shell)$/
const PATH_KEY = /path|file|dir|folder|source|destination|^(?:uri|url|pattern|include)$/i
const WRITING_TOOL = /write|edit|replace|create|append|update|put|save|delete|move|rename/i
/** These change nothing, or only pass a message on. */
const HARMLESS_TOOL =
  /^(?:Read|Grep|Glob|Agent|Task\w*|TodoWrite|ToolSearch|AskUserQuestion|Web\w+|read_\w+|grep_search|search_file_content|glob|list_directory|write_todos)$/
const MAX_PATH_LENGTH = 4096

function rewriteOf(input: Record<string, unknown>): FileUse['rewrite'] {
  const { content, edits } = input
  if (typeof content === 'string') return () => content
  const steps: unknown[] = Array.isArray(edits) ? edits : [input]
  const pairs = steps.filter(isRecord).flatMap((step) => {
    const [from, to] = [step.old_string ?? step.oldText, step.new_string ?? step.newText]
    return typeof from === 'string' && typeof to === 'string' ? [{ from, to }] : []
  })
  if (pairs.length === 0) return undefined
  return (current) =>
    pairs.reduce(
      (text, { from, to }) => (from === '' ? to : text.replaceAll(from, () => to)),
      current,
    )
}

function fieldUses(
  toolName: string,
  input: Record<string, unknown>,
  resolve: (path: string) => string,
): FileUse[] {
  // A server's name says nothing about what its tool does.
  const verb = toolName.split('__').at(-1)!
  // An unknown tool's "path" may not be a file at all, so it never counts as taking a folder along.
  const use = !HARMLESS_TOOL.test(toolName) && WRITING_TOOL.test(verb) ? 'write' : 'read'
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

/** Applies a patch's hunks as plain replacements, which is enough to judge the outcome. */
function patched(body: string): FileUse['rewrite'] {
  const hunks = body.split(/^@@.*\n/m).map((hunk) => {
    const side = (sign: string) =>
      hunk
        .split('\n')
        .filter((line) => line.startsWith(' ') || line.startsWith(sign))
        .map((line) => line.slice(1))
        .join('\n')
    return { from: side('-'), to: side('+') }
  })
  return (current) =>
    hunks.reduce(
      (text, { from, to }) =>
        from === '' ? text + to : text.includes(from) ? text.replace(from, () => to) : '',
      current,
    )
}

function patchUses(patch: string, resolve: (path: string) => string): FileUse[] {
  return patch.split(/^(?=\*\*\* (?:Add|Update|Delete) File: )/m).flatMap((section): FileUse[] => {
    const [header = '', verb, path] = /^\*\*\* (\w+) File: (.+)\n?/.exec(section) ?? []
    if (path === undefined) return []
    const movedTo = /^\*\*\* Move to: (.+)/m.exec(section)?.[1]
    if (verb === 'Delete' || movedTo)
      return [
        { use: 'remove', path: resolve(path.trim()) },
        ...(movedTo ? [{ use: 'write' as const, path: resolve(movedTo.trim()) }] : []),
      ]
    const rewrite = patched(section.slice(header.length))!
    return [
      {
        use: 'write',
        path: resolve(path.trim()),
        rewrite: verb === 'Add' ? () => rewrite('') : rewrite,
      },
    ]
  })
}

function shellFiles(programs: Invocation[], start: string, host: GuardHost): FileUse[] {
  const folders = new Map<string, string>()
  const folderIn = (scope: number[]): string =>
    folders.get(scope.join()) ?? (scope.length > 0 ? folderIn(scope.slice(0, -1)) : start)
  return shellUses(programs).flatMap((uses, at) => {
    const { program, args, scope } = programs[at]!
    const folder = folderIn(scope)
    if (program === 'cd' || program === 'pushd')
      folders.set(scope.join(), host.resolve(folder, args.at(-1) ?? '~'))
    return uses
      .filter(([, path]) => path !== '' && path.length <= MAX_PATH_LENGTH)
      .map(([use, path]) => ({ use, path: host.resolve(folder, path) }))
  })
}

const quoted = (word: unknown) => `'${String(word).replaceAll("'", `'\\''`)}'`

export function describeCall({ toolName, input, cwd }: HookEvent, host: GuardHost): Call {
  const fields = isRecord(input) ? input : {}
  const command = fields.command ?? fields.cmd ?? (isRecord(input) ? undefined : input)
  const words = [command].flat().filter((word) => /^(?:string|number)$/.test(typeof word))
  const script = words.join(' ')
  const resolve = (path: string) => host.resolve(cwd ?? '/', path)

  if (toolName === 'apply_patch')
    return { files: patchUses(script, resolve), programs: [], script, mayWrite: true }
  const files = fieldUses(toolName, fields, resolve)
  const isShell = SHELL_TOOL.test(toolName) || /shell|bash|exec|command|terminal/i.test(toolName)
  if (!isShell) return { files, programs: [], script: '', mayWrite: !HARMLESS_TOOL.test(toolName) }

  // Several words are a program's arguments as they stand, such as `bash`, `-lc` and a whole line.
  const programs = invocationsOf(words.length > 1 ? words.map(quoted).join(' ') : script)
  const folder = fields.dir_path ?? fields.workdir ?? fields.cwd
  files.push(...shellFiles(programs, resolve(typeof folder === 'string' ? folder : '.'), host))
  return {
    files,
    programs,
    script,
    excludes: exclusions(programs),
    mayWrite: programs.length === 0 || !programs.every(onlyReads),
  }
}
