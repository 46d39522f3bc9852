import { lastPathPart } from '#shared/util/paths'
import { gitCommand } from './git'
import { parseShell, type ShellCommand } from './parse'
import { inFolder, INITIAL_STATE } from './state'
import { innerScript, unwrap } from './wrappers'

/** One program that a shell line runs. */
export interface Invocation extends Pick<ShellCommand, 'reads' | 'writes' | 'stdin'> {
  program: string
  args: string[]
  /** Where it runs, as the line spells it. */
  folder: string
  /** The programs whose output is its standard input, and those whose output is in its arguments. */
  piped: Invocation[]
  substituted: Invocation[]
}

const MAX_NESTING = 8
const MAX_WRAPPERS = 32

function withoutWrappers({ words, state }: ShellCommand) {
  let [name = '', ...args] = words
  for (let count = 0; count < MAX_WRAPPERS; count++) {
    const inner = unwrap(lastPathPart(name), args)
    if (!inner) break
    ;[name = '', ...args] = inner.words
    if (inner.folder) state = inFolder(state, inner.folder)
  }
  const program = lastPathPart(name)
  if (program === 'git') state = gitCommand(args).folders.reduce(inFolder, state)
  return { program, args, state }
}

/** The programs that a shell line runs, seen through `sudo`, `env`, `sh -c` and the like. */
export function invocationsOf(line: string): Invocation[] {
  const known = new Map<ShellCommand, Invocation[]>()
  const invocationsIn = (commands: ShellCommand[]) =>
    commands.flatMap((command) => known.get(command) ?? [])

  function read(script: string, start = INITIAL_STATE, input: Invocation[] = [], nesting = 0) {
    return parseShell(script, start).flatMap((command): Invocation[] => {
      const { reads, writes, stdin } = command
      const { program, args, state } = withoutWrappers(command)
      const piped = command.piped.length > 0 ? invocationsIn(command.piped) : input
      const substituted = invocationsIn(command.substituted)
      const folder = state.folder
      const invocation = { program, args, reads, writes, stdin, folder, piped, substituted }
      const inner = nesting < MAX_NESTING ? innerScript(program, args, stdin) : undefined
      const all =
        inner === undefined
          ? [invocation]
          : [
              ...read(inner, state, [...piped, ...substituted], nesting + 1),
              { ...invocation, args: [], stdin: '' },
            ]
      known.set(command, all)
      return all
    })
  }
  return read(line)
}

/** Every program whose output reaches one of `receivers`, however many steps lie between. */
export function upstreamOf(receivers: Invocation[]): Set<Invocation> {
  const inputsOf = ({ piped, substituted }: Invocation) => [...piped, ...substituted]
  const found = new Set(receivers.flatMap(inputsOf))
  for (const invocation of found) for (const input of inputsOf(invocation)) found.add(input)
  return found
}
