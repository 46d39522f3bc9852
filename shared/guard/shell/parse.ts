import {
  forEachChild,
  parse,
  type Assignment,
  type Command,
  type For,
  type ParsedScript,
  type Pipeline,
  type Redirection,
  type Statement,
  type SyntaxNode,
} from 'unbash'
import { Limits, MAX_SUBSTITUTION_DEPTH, MAX_WORDS } from './limits'
import { knownOutput } from './known-output'
import { shellEquivalent } from './windows'
import {
  inFolder,
  INITIAL_STATE,
  lookUp,
  withoutValuesSince,
  withVariable,
  type ShellState,
} from './state'
import {
  expandWord,
  partText,
  UNKNOWN_OUTPUT,
  WORD_BREAK,
  wordText,
  type Expansions,
} from './words'

/** One simple command, with quotes, braces and the line's own variables worked out. */
export interface ShellCommand {
  words: string[]
  /** Files behind `<`, and behind `>` or `>>`. */
  reads: string[]
  writes: string[]
  /** The text of its here-documents and here-strings. */
  stdin: string
  /** The commands whose output is its standard input. */
  piped: ShellCommand[]
  /** The commands whose output is part of its words. */
  substituted: ShellCommand[]
  state: ShellState
  /** It stands in a substitution or in a line that does not parse, so it may be stray text. */
  isInText: boolean
}

type Streams = Pick<ShellCommand, 'reads' | 'writes' | 'stdin' | 'piped'>
const NO_STREAMS: Streams = { reads: [], writes: [], stdin: '', piped: [] }

/** A loop's body is read once for each of this many values, while the line stays this short. */
const MAX_LOOP_VALUES = 32
const MAX_UNROLLED_COMMANDS = 500
const MAX_RECOVERIES = 50

/** Follows a syntax tree in the order that a shell would, and runs nothing. */
class Walker implements Expansions {
  readonly commands: ShellCommand[] = []
  private streams = NO_STREAMS
  /** The commands whose output has gone into the words being read. */
  private sources: ShellCommand[] = []

  private stopsOnError = false
  private depth = 0
  private hasErrors = false

  constructor(
    public state: ShellState,
    private readonly limits: Limits,
    private readonly isWindows: boolean,
  ) {}

  visit = (node: SyntaxNode): void => {
    if (this.limits.isSpent) return
    switch (node.type) {
      case 'Script':
        if (node.errors?.some(({ message }) => message.includes('depth'))) this.limits.tooDeep()
        this.hasErrors ||= Boolean(node.errors?.length)
        return forEachChild(node, this.visit)
      case 'Statement':
        return this.statement(node)
      case 'Command':
        return this.command(node)
      case 'Pipeline':
        return this.pipeline(node)
      case 'For':
        return this.loop(node)
      case 'Subshell':
      case 'Function':
        this.inSubshell(node.body)
        return
      case 'Redirected':
        return this.withStreams(this.redirected(node.redirects), () => this.visit(node.command))
      case 'If':
      case 'Case': {
        const before = this.state
        forEachChild(node, this.visit)
        this.state = withoutValuesSince(this.state, before)
        return
      }
      case 'CommandExpansion':
      case 'ProcessSubstitution':
        if (node.script) this.substitute(node.script, node.text)
        return
      default:
        return forEachChild(node, this.visit)
    }
  }

  variable(name: string): string | null {
    const variable = lookUp(this.state, name)
    if (!variable) return name === 'PWD' ? this.state.folder : null
    this.sources = this.sources.concat(variable.sources)
    return variable.text
  }

  substitute(script: ParsedScript, text: string): string {
    // A line that was handed to an inner shell can hold the mark already.
    if (text === UNKNOWN_OUTPUT) return text
    if (this.depth === MAX_SUBSTITUTION_DEPTH) {
      this.limits.tooDeep()
      return UNKNOWN_OUTPUT
    }
    const { sources } = this
    const streams = { ...NO_STREAMS, piped: this.streams.piped }
    this.depth++
    const inner = this.withStreams(streams, () => this.inSubshell(script))
    this.depth--
    this.sources = sources.concat(inner)
    return (inner.length === 1 ? knownOutput(inner[0]!) : null) ?? UNKNOWN_OUTPUT
  }

  private withStreams<Result>(streams: Streams, work: () => Result): Result {
    const outer = this.streams
    this.streams = streams
    const result = work()
    this.streams = outer
    return result
  }

  /** Gives the commands that it held. */
  private inSubshell(node: SyntaxNode): ShellCommand[] {
    const { state } = this
    const first = this.commands.length
    this.visit(node)
    this.state = state
    return this.commands.slice(first)
  }

  private statement({ command }: Statement): void {
    const { folder, folderIfCdFails } = this.state
    this.visit(command)
    if (command.type === 'Command' && this.state.folder !== folder && !this.stopsOnError)
      this.state = { ...this.state, folderIfCdFails: folderIfCdFails ?? folder }
  }

  private pipeline({ commands }: Pipeline): void {
    if (commands.length === 1) return this.visit(commands[0]!)
    let streams = this.streams
    for (const [at, stage] of commands.entries()) {
      const writes = at === commands.length - 1 ? this.streams.writes : []
      const piped = this.withStreams({ ...streams, writes }, () => this.inSubshell(stage))
      streams = { ...NO_STREAMS, piped }
    }
  }

  private loop({ name, wordlist = [], body }: For): void {
    this.sources = []
    const values = wordlist.flatMap((word) => expandWord(word, this))
    const { sources } = this
    for (let at = 0; at < Math.max(1, values.length); at++) {
      const isRest = at === MAX_LOOP_VALUES || this.commands.length > MAX_UNROLLED_COMMANDS
      const text = isRest ? null : (values[at] ?? null)
      this.state = withVariable(this.state, name.value, { text, sources })
      this.visit(body)
      if (isRest) break
    }
  }

  private redirected(redirects: readonly Redirection[]): Streams {
    let { reads, writes, stdin, piped } = this.streams
    const { sources } = this
    for (const redirect of redirects) {
      this.sources = []
      if (redirect.type === 'HereDoc') {
        const { parts, text } = redirect.body
        stdin += parts?.map((part) => partText(part, this, true)).join('') ?? text
      } else if (redirect.target && redirect.type === 'HereString') {
        stdin += wordText(redirect.target, this)
      } else if (redirect.target) {
        const paths = expandWord(redirect.target, this)
        const isDescriptor = redirect.operator.endsWith('&') && /^\d*-?$/.test(paths[0] ?? '')
        if (!isDescriptor && redirect.operator.includes('<')) reads = reads.concat(paths)
        if (!isDescriptor && redirect.operator.includes('>')) writes = writes.concat(paths)
      }
      if (redirect.operator.startsWith('<')) piped = piped.concat(this.sources)
    }
    this.sources = sources
    return { reads, writes, stdin, piped }
  }

  /** Gives it as `NAME=value`. */
  private assign({ name, value, append }: Assignment): string {
    const outer = this.sources
    this.sources = []
    const start = append ? (this.variable(name) ?? `\${${name}}`) : ''
    const text =
      value.type === 'Word'
        ? start + wordText(value, this)
        : [start || [], value.elements.flatMap((word) => expandWord(word, this))]
            .flat()
            .join(WORD_BREAK)
    this.state = withVariable(this.state, name, { text, sources: this.sources })
    this.sources = outer.concat(this.sources)
    return `${name}=${text}`
  }

  private command(node: Command): void {
    this.sources = []
    const given = (node.name ? [node.name, ...node.args.slice(0, MAX_WORDS)] : []).flatMap(
      (word) => (word.type === 'Word' ? expandWord(word, this) : this.assign(word)),
    )
    const substituted = [...new Set(this.sources)]
    const streams = this.redirected(node.redirects)
    const isTranslated = this.isWindows && given.length > 0
    const words = isTranslated ? shellEquivalent(given, streams.piped.length > 0) : given
    if (isTranslated && words.includes(UNKNOWN_OUTPUT)) substituted.push(...streams.piped)
    this.limits.count(words.length + 1)
    words.splice(MAX_WORDS)
    this.stopsOnError ||=
      words[0] === 'set' && words.some((word) => /^(?:-\w*e|errexit)/.test(word))
    const before = this.state
    for (const item of node.prefix) if (item.type === 'Assignment') this.assign(item)
    const isInText = this.depth > 0 || this.hasErrors
    if (words.length + streams.reads.length + streams.writes.length > 0)
      this.commands.push({ words, ...streams, substituted, state: this.state, isInText })
    // Assignments in front of a program hold for that program only.
    if (words.length > 0) this.state = afterBuiltin(before, words, streams.piped)
  }
}

function afterBuiltin(state: ShellState, words: string[], piped: ShellCommand[]): ShellState {
  const [name, ...args] = /^(?:builtin|command)$/.test(words[0]!) ? words.slice(1) : words
  const operands = args.filter((arg) => !/^-./.test(arg))
  if (name === 'cd' || name === 'pushd') return inFolder(state, operands.at(-1) ?? '~')
  if (name === 'popd') return inFolder(state, '-')
  if (name !== 'read' && name !== 'unset') return state
  const variable = name === 'read' ? { text: null, sources: piped } : { text: '', sources: [] }
  return operands.reduce((next, operand) => withVariable(next, operand, variable), state)
}

/** The simple commands of a shell line, in the order that they would run. It never fails. */
export function parseShell(
  text: string,
  state = INITIAL_STATE,
  limits = new Limits(),
  isWindows = false,
): ShellCommand[] {
  const walker = new Walker(state, limits, isWindows)
  // CRLF is PowerShell's line end.
  let rest = text.replaceAll('\r\n', '\n')
  for (let round = 0; rest !== '' && round <= MAX_RECOVERIES; round++) {
    if (round > 0 && limits.exceeded !== null) break
    const script = parse(rest)
    walker.visit(script)
    // Bash stops at a syntax error, but another shell may accept the line and run what follows.
    const parsedUpTo = script.commands.at(-1)?.end ?? 0
    const stop = script.errors?.find(({ pos }) => pos >= parsedUpTo)
    rest = stop ? rest.slice(stop.pos + 1) : ''
  }
  // A trap runs when the line ends, with the variables as they are then.
  for (const command of walker.commands)
    if (command.words[0] === 'trap') command.state = walker.state
  return walker.commands
}
