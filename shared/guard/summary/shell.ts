import { argumentUses, each } from '../shell/argument-uses'
import { destinationsOf, isUrl, socketHost } from '../shell/destinations'
import { isDryRun, type Invocation } from '../shell/invocations'
import { INSPECTORS, INTERPRETER, SHELL, TAKES_TEXT } from '../shell/programs'
import { ArgumentSummary } from './arguments'
import type { CallSummary } from './model'
import { hostIn, isPlainPath, joinWords, OMITTED } from './parts'
import { syntaxOf } from './syntax'
import { isAmong, OTHER_PROGRAMS, PROGRAMS_WITH_SUBCOMMANDS } from './vocabulary'

const MAX_PROGRAMS = 100
/** What may stand between a wrapper and the program that it runs, and takes no value. */
const WRAPPER_WORDS = 'run exec dlx x -y --yes -E -0 --'

/** This machine's files, as a command sees them. */
export interface ShellDisk {
  locate(invocation: Invocation, path: string): string | null
  exists(path: string): boolean
}

const isKnownProgram = (program: string) =>
  syntaxOf(program) !== undefined ||
  isAmong(PROGRAMS_WITH_SUBCOMMANDS, program) ||
  isAmong(OTHER_PROGRAMS, program)

const isFromCode = ({ parent }: Invocation): boolean =>
  parent !== null && (INTERPRETER.test(parent.program) || isFromCode(parent))

/** Without the command that it is given to run, whose words follow that command's syntax. */
function ownArguments({ program, args }: Invocation, inner: Invocation | undefined): string[] {
  const start = inner ? args.findIndex((arg) => arg.split(' ', 1)[0] === inner.head[0]) : -1
  if (start === -1) return args
  const end = program === 'find' ? args.findLastIndex((arg) => arg === ';' || arg === '+') : -1
  return [...args.slice(0, start), ...(end > start ? args.slice(end + 1) : [])]
}

class ShellSummary {
  readonly reads: string[] = []
  readonly writes: string[] = []
  readonly hosts: string[] = []

  constructor(
    private readonly programs: Invocation[],
    private readonly disk: ShellDisk | null,
    private readonly isCommandLine: boolean,
  ) {}

  /** The programs of the whole line, or of the one that `parent` is given. */
  line(parent: Invocation | null): string {
    const seen = new Set<string>()
    let line = ''
    let previous: Invocation | undefined
    for (const invocation of this.programs.filter((program) => program.parent === parent)) {
      const text = this.command(invocation)
      const isPiped = previous !== undefined && invocation.piped.includes(previous)
      // A loop repeats its commands.
      if (text === '' || (seen.has(text) && !isPiped)) continue
      seen.add(text)
      line += (line === '' ? '' : isPiped ? ' | ' : '; ') + text
      previous = invocation
    }
    return line
  }

  private exists(invocation: Invocation, path: string): boolean {
    const place = this.disk?.locate(invocation, path)
    return typeof place === 'string' && this.disk!.exists(place)
  }

  /** Its name, or null where the word in that place may be text that only reads as a command. */
  private name(invocation: Invocation): string | null {
    const { program, head, isInText, parent } = invocation
    const written = head.at(-1)!
    const isPlain = isPlainPath(written) && !written.includes(' ')
    const isCertain =
      this.isCommandLine &&
      !isInText &&
      parent === null &&
      head.every((word) => !word.startsWith('-') || isAmong(WRAPPER_WORDS, word))
    if (isPlain && isCertain) return written
    if (isKnownProgram(program)) return program
    return isPlain && written.includes('/') && this.exists(invocation, written) ? written : null
  }

  private command(invocation: Invocation): string {
    const { program, head, args, wrappers, stdin, piped, parent, isInText } = invocation
    const lead = head
      .slice(0, -1)
      .map((word) => (wrappers.includes(word) || isAmong(WRAPPER_WORDS, word) ? word : OMITTED))
    const name = program === '' ? '' : this.name(invocation)
    if (name === null) return isInText && lead.length === 0 ? '' : joinWords([...lead, OMITTED])

    const own = ownArguments(
      invocation,
      this.programs.find((other) => other.parent === invocation),
    )
    const kept = new ArgumentSummary(program, own, (path) => this.exists(invocation, path))
    const redirections = [
      ...invocation.reads.flatMap((path) => this.redirection('<', path, kept)),
      ...(stdin !== '' && piped.length === 0 && parent === null ? ['<<', OMITTED] : []),
      ...invocation.writes.flatMap((path) => this.redirection('>', path, kept)),
    ]
    this.note(invocation, kept)
    const inner = this.line(invocation)
    // What a program's text seems to run is a guess, and `$(cat <<EOF …)` only passes text on.
    const passesText = TAKES_TEXT.has(program) || (program === 'cat' && args.length === 0)
    if (isFromCode(invocation) || (isInText && passesText && kept.paths.size === 0)) return ''
    if (inner !== '' && SHELL.test(program) && lead.length + redirections.length === 0) return inner
    const words = [...lead, name, ...kept.words, ...redirections, inner && `(${inner})`]
    return joinWords(words.filter(Boolean))
  }

  private redirection(sign: string, path: string, kept: ArgumentSummary): string[] {
    if (path === '/dev/null') return []
    const socket = socketHost(path)
    if (socket === undefined) return [sign, kept.path(path) ?? OMITTED]
    const host = hostIn(socket, true)
    if (host !== null) kept.hosts.push(host)
    return [sign, host ?? OMITTED]
  }

  private note(invocation: Invocation, kept: ArgumentSummary): void {
    const { program, remote, reads, writes } = invocation
    if (isDryRun(invocation)) return
    // These name the addresses of code and of less common clients, which have no syntax here.
    const urls = INTERPRETER.test(program) || !syntaxOf(program) ? destinationsOf(invocation) : []
    this.hosts.push(
      ...kept.hosts,
      ...urls.flatMap(({ target }) => (isUrl(target) && hostIn(target)) || []),
    )
    if (remote || kept.paths.size === 0) return
    const named = INSPECTORS.has(program) ? [] : argumentUses(invocation)
    for (const [use, path] of [...named, ...each('read', reads), ...each('write', writes)]) {
      const isSourced = program === 'source' || program === '.'
      if ((use === 'unknown' && !isSourced) || !kept.paths.has(path) || path === '-') continue
      const place = this.disk ? this.disk.locate(invocation, path) : path
      if (place !== null)
        (use === 'write' || use === 'remove' ? this.writes : this.reads).push(place)
    }
  }
}

/** Without `isCommandLine` the text may be in any language, so only well-known programs are named. */
export function summarizeShell(
  programs: Invocation[],
  disk: ShellDisk | null,
  isCommandLine: boolean,
): CallSummary {
  const shell = new ShellSummary(programs.slice(0, MAX_PROGRAMS), disk, isCommandLine)
  const line = shell.line(null) || OMITTED
  const { reads, writes, hosts } = shell
  return {
    summary: programs.length > MAX_PROGRAMS ? `${line}; ${OMITTED}` : line,
    reads,
    writes,
    hosts,
  }
}
