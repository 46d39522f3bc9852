/** One simple command of a shell line, with its quoting undone. */
export interface ShellCommand {
  words: string[]
  /** Files behind `<`, and behind `>` or `>>`. */
  reads: string[]
  writes: string[]
  /** The text of its here-documents. */
  fed: string
  /** Shared by the commands of one pipeline, and those substituted into it. */
  pipeline: number
  /** The subshells that it runs in, outermost first. A `cd` holds only within them. */
  scope: number[]
}

type Role = 'word' | 'read' | 'write' | 'delimiter' | 'feed' | 'ignored'

const OPERATOR = /&>>?|\d?>[>|]?&?|<<<|<<-?|<&?|\|\||&&|\|&?|[;&\n()]/y
const BARE = /[^ \t\r\n;&|<>()'"`\\$]+/y
const ESCAPED_IN_QUOTES = /[$`"\\\n]/
const MAX_DEPTH = 20

function roleAfter(operator: string): Role {
  if (operator === '<<<') return 'feed'
  if (operator.startsWith('<<')) return 'delimiter'
  return operator.endsWith('&') ? 'ignored' : operator === '<' ? 'read' : 'write'
}

/** Enough of the shell's grammar to see what a line plainly does. It never fails, and expands nothing. */
class Parser {
  readonly commands: ShellCommand[] = []
  private at = 0
  private pipeline = 0
  private scope: number[] = []
  private documents: { delimiter: string; command: ShellCommand }[] = []

  constructor(private readonly text: string) {}

  list(closer: string, depth: number): void {
    const fresh = (): ShellCommand => ({
      words: [],
      reads: [],
      writes: [],
      fed: '',
      pipeline: this.pipeline,
      scope: this.scope,
    })
    const outer = this.scope
    let command = fresh()
    let role: Role = 'word'
    while (this.at < this.text.length) {
      const char = this.text[this.at]!
      if (char === closer && (closer === '`' || this.scope.length === outer.length)) {
        this.at++
        break
      }
      const operator = this.take(OPERATOR)
      if (operator && /[<>]/.test(operator)) role = roleAfter(operator)
      else if (operator) {
        // A bracket that closes nothing ends a pattern of `case`, which is no command.
        if (operator !== ')' || this.scope.length > outer.length) this.commands.push(command)
        if (operator === '(' && this.scope.length < MAX_DEPTH) this.scope = [...this.scope, this.at]
        else if (operator === ')' && this.scope.length > outer.length)
          this.scope = this.scope.slice(0, -1)
        if (depth === 0 && operator !== '|' && operator !== '|&') this.pipeline++
        if (operator === '\n') this.readDocuments()
        command = fresh()
        role = 'word'
      } else if (char === '#') this.upTo('\n', 0)
      else if (this.isAtBlank()) this.at++
      else if (this.text.startsWith('\\\n', this.at)) this.at += 2
      else {
        this.assign(command, role, this.word(closer, depth))
        role = 'word'
      }
    }
    this.commands.push(command)
  }

  private assign(command: ShellCommand, role: Role, word: string): void {
    if (role === 'word') command.words.push(word)
    else if (role === 'read') command.reads.push(word)
    else if (role === 'write') command.writes.push(word)
    else if (role === 'feed') command.fed += word
    else if (role === 'delimiter') this.documents.push({ delimiter: word, command })
  }

  private word(closer: string, depth: number): string {
    let word = ''
    let isQuoted = false
    while (this.at < this.text.length) {
      const bare = isQuoted ? '' : this.take(BARE)
      word += bare
      const char = this.text[this.at] ?? ''
      if (bare) continue
      if (!isQuoted && (char === closer || this.isAtBlank() || /[\n;&|<>()]/.test(char))) break
      this.at++
      if (char === '"') isQuoted = !isQuoted
      else if (char === "'" && !isQuoted) word += this.upTo("'", 1)
      else if (char === '\\' && isQuoted && !ESCAPED_IN_QUOTES.test(this.text[this.at] ?? ''))
        word += char
      else if (char === '\\') word += (this.text[this.at++] ?? '').replace('\n', '')
      else if (char === '`' && depth < MAX_DEPTH) word += this.substitution('`', depth)
      else if (char === '$' && this.text[this.at] === '(' && depth < MAX_DEPTH) {
        this.at++
        word += this.substitution(')', depth)
      } else word += char
    }
    return word
  }

  /** Parses the inner commands, and returns what stands for their output. */
  private substitution(closer: string, depth: number): string {
    const { at, scope } = this
    this.scope = [...scope, at]
    this.list(closer, depth + 1)
    this.scope = scope
    return this.text.slice(at, this.at - 1).trim() === 'pwd' ? '${PWD}' : '$(…)'
  }

  private readDocuments(): void {
    for (const { delimiter, command } of this.documents.splice(0)) {
      while (this.at < this.text.length) {
        const line = this.upTo('\n', 1)
        if (line.trim() === delimiter) break
        command.fed += `${line}\n`
      }
    }
  }

  /** Other white space is part of a word, so a `#` behind it starts no comment. CRLF is PowerShell's. */
  private isAtBlank(): boolean {
    const char = this.text[this.at]
    return char === ' ' || char === '\t' || this.text.startsWith('\r\n', this.at)
  }

  private take(pattern: RegExp): string {
    pattern.lastIndex = this.at
    const found = pattern.exec(this.text)?.[0] ?? ''
    this.at += found.length
    return found
  }

  private upTo(end: string, skip: number): string {
    const start = this.at
    const found = this.text.indexOf(end, start)
    this.at = found === -1 ? this.text.length : found + skip
    return this.text.slice(start, found === -1 ? undefined : found)
  }
}

export function parseShell(text: string): ShellCommand[] {
  const parser = new Parser(text)
  parser.list('', 0)
  return parser.commands.filter(
    ({ words, reads, writes }) => words.length + reads.length + writes.length > 0,
  )
}
