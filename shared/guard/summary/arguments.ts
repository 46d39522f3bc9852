import { isUrl } from '../shell/destinations'
import { hostIn, isPlainPath, isRef, OMITTED, quoted } from './parts'
import { gitSyntaxOf, syntaxOf, UNKNOWN_SYNTAX, type Kind, type Syntax } from './syntax'
import {
  isAmong,
  LONG_FLAGS,
  MODULES,
  ONE_DASH_OPTIONS,
  PROGRAMS_WITH_SUBCOMMANDS,
  SUBCOMMANDS,
} from './vocabulary'

const MAX_ARGUMENTS = 60
const MAX_SUBCOMMANDS = 3
const METHODS = 'GET HEAD POST PUT PATCH DELETE OPTIONS'
const BODY_OPTIONS = '-d -F --data --data-ascii --data-binary --json --form'
/** In any program, these are followed by text, even if that begins with a dash or names a file. */
const TEXT_ENDINGS = ['password', 'pass', 'token', 'secret', 'key', 'message', 'title', 'body']

/** Goes through one program's arguments, and keeps those whose place says what they are. */
export class ArgumentSummary {
  readonly words: string[] = []
  /** The paths and hosts among the words. */
  readonly paths = new Set<string>()
  readonly hosts: string[] = []

  private syntax: Syntax
  private operands = 0
  private hasFirst = false
  private areOptionsOver = false
  /** The option whose value comes next. */
  private pending: string | null = null
  /** An option that is not known may take the next word, and so may shift every later operand. */
  private followsUnknown = false
  private hasUnknown = false

  constructor(
    private readonly program: string,
    args: string[],
    /** Whether the disk is at hand and has this path. */
    private readonly exists: (path: string) => boolean,
  ) {
    this.syntax = syntaxOf(program) ?? UNKNOWN_SYNTAX
    for (const arg of args.slice(0, MAX_ARGUMENTS)) this.words.push(this.next(arg) ?? OMITTED)
    if (args.length > MAX_ARGUMENTS) this.words.push(OMITTED)
  }

  /** For a word in the place of a path. One with a space could be a sentence, so the disk must confirm it. */
  path(word: string): string | null {
    return this.keptPath(word, () => !word.includes(' ') || this.exists(word))
  }

  private pathOnDisk(word: string): string | null {
    return this.keptPath(word, () => this.exists(word))
  }

  private keptPath(word: string, isConfirmed: () => boolean): string | null {
    if (!isPlainPath(word) || !isConfirmed()) return null
    this.paths.add(word)
    return quoted(word)
  }

  private host(target: string, allowsAlias?: boolean): string | null {
    const host = hostIn(target, allowsAlias)
    if (host !== null) this.hosts.push(host)
    return host
  }

  private next(arg: string): string | null {
    const { pending, followsUnknown, program } = this
    this.pending = null
    this.followsUnknown = false
    if (pending !== null) return this.value(pending, arg)
    if (program === 'echo' || program === 'printf') return isAmong('-n -e', arg) ? arg : null
    if (this.areOptionsOver || !arg.startsWith('-')) return this.operand(arg, followsUnknown)
    if (arg === '--') this.areOptionsOver = true
    if (arg === '--' || arg === '-') return arg
    return arg.startsWith('--') ? this.longOption(arg) : this.shortOptions(arg)
  }

  private takesValue(name: string): boolean {
    const { values = '', paths = '', insteadOfFirst = '' } = this.syntax
    this.hasFirst ||= isAmong(insteadOfFirst, name)
    return (
      isAmong(values, name) ||
      isAmong(paths, name) ||
      TEXT_ENDINGS.some((end) => name.endsWith(end))
    )
  }

  private noteUnknown(): void {
    this.followsUnknown = this.hasUnknown = true
  }

  private longOption(arg: string): string | null {
    const [name = ''] = arg.split('=', 1)
    if (!/^--[a-z][a-zA-Z-]{0,30}\d{0,3}$/.test(name)) {
      this.noteUnknown()
      return null
    }
    const takesValue = this.takesValue(name)
    if (name !== arg) return `${name}=${this.value(name, arg.slice(name.length + 1)) ?? OMITTED}`
    if (takesValue) this.pending = name
    else if (!isAmong(LONG_FLAGS, name)) this.noteUnknown()
    return name
  }

  /** Letters are kept up to the first that takes a value or is not known: the rest may be that value. */
  private shortOptions(arg: string): string | null {
    const { flags = '' } = this.syntax
    if ((flags === '' || arg === '-it') && isAmong(ONE_DASH_OPTIONS, arg)) {
      if (this.takesValue(arg)) this.pending = arg
      else this.noteUnknown()
      return arg
    }
    let at = 1
    while (at < arg.length && flags.includes(arg[at]!)) at++
    if (at === arg.length) return arg
    const [name, kept, glued] = [`-${arg[at]}`, arg.slice(0, at + 1), arg.slice(at + 1)]
    if (this.takesValue(name)) {
      if (glued !== '') return kept + (this.value(name, glued) ?? OMITTED)
      this.pending = name
      return kept
    }
    // A count, as in `head -20`.
    if (Number.isInteger(Number(arg))) return arg.length === 2 ? arg : `-${OMITTED}`
    this.noteUnknown()
    if (name.toLowerCase() === name.toUpperCase()) return null
    return glued === '' ? kept : kept + OMITTED
  }

  private value(option: string, word: string): string | null {
    if (isAmong(this.syntax.paths ?? '', option)) return this.path(word)
    if (option === '-m' && this.program.startsWith('python'))
      return isAmong(MODULES, word) ? word : null
    if (this.program !== 'curl') return null
    if (option === '--url') return this.host(word)
    if (isAmong('-X --request', option)) return isAmong(METHODS, word) ? word : null
    if (!isAmong(BODY_OPTIONS, option)) return null
    // A body is read from a file with `-d @file`, and a form's field with `-F name=@file`.
    const body = isAmong('-F --form', option) ? word.slice(word.indexOf('=') + 1) : word
    const file = body.startsWith('@') ? this.path(body.slice(1)) : null
    return file && `@${file}`
  }

  private operand(word: string, followsUnknown: boolean): string | null {
    const { first, operands } = this.syntax
    const hasSubcommands =
      this.operands++ < MAX_SUBCOMMANDS && isAmong(PROGRAMS_WITH_SUBCOMMANDS, this.program)
    if (
      hasSubcommands &&
      operands === 'other' &&
      first === undefined &&
      isAmong(SUBCOMMANDS, word)
    ) {
      if (this.program === 'git' && this.operands === 1)
        this.syntax = gitSyntaxOf(word) ?? this.syntax
      return word
    }
    const isFirst = first !== undefined && !this.hasFirst
    this.hasFirst = true
    const kind = isFirst ? first : operands
    // Behind an option that is not known, the pattern of a search may stand where a file is expected.
    const isCertain = !followsUnknown && !(first === 'text' && this.hasUnknown)
    if (isCertain) return this.ofKind(kind, word)
    if (kind === 'text') return null
    return isUrl(word) && (kind === 'url' || kind === 'remote')
      ? this.host(word)
      : this.pathOnDisk(word)
  }

  private ofKind(kind: Kind, word: string): string | null {
    switch (kind) {
      case 'text':
        return null
      case 'other':
        return this.pathOnDisk(word)
      case 'path':
        return this.path(word)
      case 'url':
        return this.host(word)
      case 'host':
        return this.host(word, true)
      case 'mode':
        return /^(?:[0-7]{3,4}|[ugoa]*[+=-][rwxst]+|[ctx][jJvz]*f)$/.test(word) ? word : null
      case 'ref':
        return this.areOptionsOver ? this.path(word) : isRef(word) ? word : null
      default:
        if (isUrl(word)) return this.host(word)
        if (word.indexOf(':') > 1) return this.remotePlace(word)
        return kind === 'copy' ? this.path(word) : isRef(word) ? word : null
    }
  }

  /** `user@host:path` */
  private remotePlace(word: string): string | null {
    const place = word.slice(word.lastIndexOf('@') + 1)
    const host = place.includes(':') ? this.host(place.split(':', 1)[0]!, true) : null
    return host && `${host}:${OMITTED}`
  }
}
