import { lastPathPart } from '#shared/util/paths'
import { gitCommand } from './git'
import { innerScripts, type InnerScript, type Remote } from './inner-scripts'
import { Limits, MAX_NESTING } from './limits'
import { parseShell, type ShellCommand } from './parse'
import { SHELL } from './programs'
import { inFolder, INITIAL_STATE, type ShellState } from './state'
import { asShell, isWindowsCommand } from './windows'
import { UNKNOWN_OUTPUT } from './words'
import { unwrap } from './wrappers'

/** One program that a shell line runs. */
export interface Invocation extends Pick<ShellCommand, 'reads' | 'writes' | 'isInText'> {
  /** Without its folder, its version or an ending such as `.exe`. */
  program: string
  /** The words up to and including its name, as they are written: `sudo -u app ./deploy.sh`. */
  head: string[]
  /** The names that `xargs` or `find -exec` would add stand as one `UNKNOWN_OUTPUT`. */
  args: string[]
  /** Its input, where the line spells that out in a here-document or with `echo`. */
  stdin: string
  /** The programs that it runs under, such as `sudo` and `xargs`, outermost first. */
  wrappers: string[]
  /** The command lines that it is given to run. Their programs are invocations too. */
  scripts: string[]
  /** The program that was given the command line which holds this one. */
  parent: Invocation | null
  state: ShellState
  /** Null on this machine. */
  remote: Remote | null
  /** The programs whose output is its standard input, and those whose output is in its arguments. */
  piped: Invocation[]
  substituted: Invocation[]
}

/** What a command line takes over from the program that runs it. */
type Outer = Pick<
  Invocation,
  'state' | 'remote' | 'stdin' | 'piped' | 'substituted' | 'wrappers' | 'parent'
>

const TOP: Outer = {
  state: INITIAL_STATE,
  remote: null,
  stdin: '',
  piped: [],
  substituted: [],
  wrappers: [],
  parent: null,
}
const MAX_WRAPPERS = 32

function programName(word: string): string {
  const name = lastPathPart(word).replace(/(?<=.)@[\w.^~-]+$/, '')
  return /\.(?:exe|cmd|bat)$/i.test(name) ? name.slice(0, -4).toLowerCase() : name
}

function withNamesFromInput(words: string[], xargs: string[]): string[] {
  const [, mark = '{}'] = /(?:^| )-[IJ] ?(\S+)/.exec(xargs.join(' ')) ?? []
  return words.some((word) => word.includes(mark))
    ? words.map((word) => word.replaceAll(mark, UNKNOWN_OUTPUT))
    : [...words, UNKNOWN_OUTPUT]
}

function withoutWrappers({ words, state }: ShellCommand, limits: Limits) {
  let [name = '', ...args] = words
  const wrappers: string[] = []
  let head = [name]
  for (let inner; (inner = unwrap(programName(name), args));) {
    if (wrappers.push(programName(name)) > MAX_WRAPPERS) {
      limits.tooDeep()
      break
    }
    const own = args.slice(0, -inner.words.length)
    ;[name = '', ...args] =
      wrappers.at(-1) === 'xargs' ? withNamesFromInput(inner.words, own) : inner.words
    head = [...head, ...own, name]
    if (inner.folder) state = inFolder(state, inner.folder)
  }
  const program = programName(name)
  if (program === 'git') state = gitCommand(args).folders.reduce(inFolder, state)
  return { program, head, args, state, wrappers }
}

/** What a program prints, where the line spells it out. */
export function literalOutput({ program, args, stdin }: Invocation): string {
  if (program === 'cat' && args.length === 0) return stdin
  if (program !== 'echo' && program !== 'printf') return ''
  const words = args.filter((arg, at) => at > 0 || !/^(?:-[neE]+|%s(?:\\n)?)$/.test(arg))
  return words.join(' ').replaceAll('\\n', '\n')
}

class LineReader {
  private readonly known = new Map<ShellCommand, Invocation[]>()
  /** All the commands of one pipeline stage share one list of inputs. */
  private readonly lists = new Map<ShellCommand[], Invocation[]>()

  constructor(private readonly limits: Limits) {}

  read({ script, isWindows }: InnerScript, outer: Outer, nesting: number): Invocation[] {
    const parse = (windows: boolean) =>
      parseShell(windows ? asShell(script) : script, outer.state, this.limits, windows)
    const commands = parse(isWindows ?? false)
    // On Windows an agent's one shell tool may be PowerShell, so such a line is read both ways.
    if (!isWindows && commands.some(({ words }) => isWindowsCommand(words)))
      commands.push(...parse(true))
    return commands.flatMap((command) => this.invocationsOf(command, outer, nesting))
  }

  private among(commands: ShellCommand[]): Invocation[] {
    const found =
      this.lists.get(commands) ?? commands.flatMap((command) => this.known.get(command) ?? [])
    this.lists.set(commands, found)
    return found
  }

  private invocationsOf(command: ShellCommand, outer: Outer, nesting: number): Invocation[] {
    const { program, head, args, state, wrappers } = withoutWrappers(command, this.limits)
    const isPiped = command.piped.length > 0
    const piped = isPiped ? this.among(command.piped) : outer.piped
    const stdin = command.stdin || (isPiped ? piped.map(literalOutput).join('') : outer.stdin)
    const inner = innerScripts(program, args, stdin)
    const isOnlyShell = inner.length > 0 && (SHELL.test(program) || program === 'eval')
    const invocation: Invocation = {
      program,
      head,
      isInText: command.isInText,
      parent: outer.parent,
      args: isOnlyShell ? [] : args,
      reads: command.reads,
      writes: command.writes,
      stdin,
      wrappers: [...outer.wrappers, ...wrappers],
      scripts: inner.map(({ script }) => script),
      state,
      remote: outer.remote,
      piped,
      substituted: [
        ...this.among(command.substituted),
        ...(wrappers.includes('xargs') ? piped : []),
        ...(command.words.some((word) => word.includes('$')) ? outer.substituted : []),
      ],
    }
    const all = [invocation, ...inner.flatMap((line) => this.inside(invocation, line, nesting))]
    this.known.set(command, all)
    return all
  }

  private inside(invocation: Invocation, line: InnerScript, nesting: number): Invocation[] {
    if (nesting >= MAX_NESTING) {
      this.limits.tooDeep()
      return []
    }
    const { program, state, remote, stdin, piped, substituted, wrappers } = invocation
    const outer: Outer = {
      state: line.remote ? INITIAL_STATE : state,
      remote: line.remote ?? remote,
      stdin: line.script === stdin ? '' : stdin,
      piped,
      substituted: line.takesOutput ? [invocation] : substituted,
      wrappers: [...wrappers, program],
      parent: invocation,
    }
    return this.read(line, outer, nesting + 1)
  }
}

/** The programs that a shell line runs, seen through `sudo`, `sh -c`, `ssh`, `find -exec` and the like. */
export function invocationsOf(line: string, limits = new Limits()): Invocation[] {
  return new LineReader(limits).read({ script: line }, TOP, 0)
}

/** Every program whose output reaches one of `receivers`, however many steps lie between. */
export function upstreamOf(receivers: Invocation[]): Set<Invocation> {
  const inputsOf = ({ piped, substituted }: Invocation) => [...piped, ...substituted]
  const found = new Set(receivers.flatMap(inputsOf))
  for (const invocation of found) for (const input of inputsOf(invocation)) found.add(input)
  return found
}

/** Whether it is told to explain itself, or to show what it would do. */
export function isDryRun({ args }: Invocation): boolean {
  const end = args.indexOf('--')
  const flag = /^(?:--help|--dry-?run(?:=(?!none|false).*)?|--what-if|-WhatIf|\/\?)$/i
  return (
    args[0] === 'help' ||
    // With a value, as in `cargo yank --version 1.0.0`, it names what to act on.
    (end === -1 && args.at(-1) === '--version') ||
    args.slice(0, end === -1 ? undefined : end).some((arg) => flag.test(arg))
  )
}
