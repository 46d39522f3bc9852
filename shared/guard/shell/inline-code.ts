import { Options } from './options'
import { INTERPRETER } from './programs'
import { quoteWords } from './words'

/** The program text that an interpreter gets in its arguments or its input, or null if it runs a file. */
export function inlineCode(command: { program: string; args: string[]; stdin: string }) {
  const { program, args, stdin } = command
  if (!INTERPRETER.test(program)) return null
  if (program === 'deno') return args[0] === 'eval' ? (args.at(-1) ?? null) : null
  const names = program.startsWith('python')
    ? '-c'
    : program === 'php'
      ? '-r'
      : program === 'perl' || program === 'ruby'
        ? '-e -E'
        : '-e -p --eval --print'
  const options = new Options(args, `${names} -m -r -M -I -W --require --import`, true)
  if (options.has(names)) return options.values(names).join('\n')
  return !options.has('-m') && (options.operands[0] ?? '-') === '-' ? stdin || null : null
}

const answers = new WeakMap<object, Map<string, boolean>>()

/** Checks ask this for each of the paths that a program names, so the answer is kept. */
export function codeMatches(command: Parameters<typeof inlineCode>[0], pattern: RegExp): boolean {
  const code = inlineCode(command)
  if (code === null) return false
  const known = answers.get(command) ?? new Map<string, boolean>()
  const answer = known.get(pattern.source) ?? pattern.test(code)
  answers.set(command, known.set(pattern.source, answer))
  return answer
}

/** A string that is never closed counts too, or each quote in it would start the search again. */
export const STRING = String.raw`'''[^]*?(?:'''|$)|"""[^]*?(?:"""|$)|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\x60[^\x60]*\x60?`
const COMMENT = String.raw`(?:#|//).*`
const REMOVES_TREE = 'rmtree|remove_tree|rm_rf|rm_r|remove_dir|remove_entry|rimrafSync|rimraf'
const REMOVES = String.raw`rmSync|rmdirSync|removeSync|unlinkSync|unlink|os\.remove|(?:fs|promises|\))\.rm|Deno\.remove`
const RUNS = String.raw`system|popen|Popen|execSync|execFileSync|spawnSync|shell_exec|passthru|check_call|check_output|subprocess\.(?:run|call)|(?:child_process["']?\)?|cp)\.(?:exec|spawn)`
/** Strings and comments come first, so that a call that they only mention is passed over. */
const CALLS = new RegExp(
  String.raw`${STRING}|${COMMENT}|(?:(${REMOVES_TREE})|(${REMOVES})|(${RUNS}))(?:\s*\(|\s+(?=["']))`,
  'g',
)
const ARGUMENT_TOKEN = new RegExp(String.raw`${STRING}|[\w$.]+|\S`, 'g')
const HOME = /(?:homedir|\.home|\.HOME|\bHOME)$/
/** Functions that only put a path together. */
const PATH_HELPER =
  /^(?:(?:os\.|pathlib\.|File\.)?(?:path\.)?(?:join|resolve|expanduser|expand_path|abspath|Path)|os\.environ(?:\.get)?|os\.getenv|\$?ENV|require|str|[rbf])$/
const MAX_ARGUMENTS_LENGTH = 1000
const MAX_ARGUMENT_TOKENS = 60

const isString = (token: string) => /^["'`]./s.test(token)
const unquote = (token: string) =>
  token.replace(/^("""|'''|.)(.*)\1$/s, '$2').replace(/\\(.)/g, '$1')

/** The tokens of each argument, up to the bracket that closes the call. */
function argumentsAt(code: string, start: number): string[][] {
  const args: string[][] = [[]]
  let depth = 0
  let count = 0
  for (const [token] of code.slice(start, start + MAX_ARGUMENTS_LENGTH).matchAll(ARGUMENT_TOKEN)) {
    if (++count > MAX_ARGUMENT_TOKENS) break
    if (/^[([{]$/.test(token)) depth++
    else if (/^[)\]}]$/.test(token) ? depth-- === 0 : token === ';') break
    else if (token === ',' && depth === 0) args.push([])
    else if (/^[\w$."'`]/.test(token)) args.at(-1)!.push(token)
  }
  return args
}

/** The variables that the program sets to a literal. */
function variablesIn(code: string): Map<string, string> {
  const pattern = new RegExp(
    String.raw`${STRING}|(?<![\w$.])([\w$]+)[ \t]*=[ \t]*(${STRING})[ \t]*(.?)`,
    'g',
  )
  const variables = new Map<string, string>()
  for (const [, name, literal, next] of code.matchAll(pattern))
    if (name && (next === '' || next === ';')) variables.set(name, unquote(literal!))
  return variables
}

/** A path made of literals, the home folder and variables set to a literal. Null for any other. */
function pathOf(tokens: string[], variables: Map<string, string>): string | null {
  const parts = tokens
    .filter((token) => !PATH_HELPER.test(token) && !/^["']os["']$/.test(token))
    .map((token) => {
      if (HOME.test(isString(token) ? unquote(token) : token)) return '~'
      if (isString(token)) return unquote(token)
      return variables.get(token) ?? null
    })
  const isPlain = parts.length > 0 && parts.every((part) => part !== null && !part.includes('{'))
  return isPlain ? parts.join('/') : null
}

/** The plain deletions and shell commands in a program's text, as shell lines. */
export function commandsInCode(code: string): string[] {
  let variables: Map<string, string> | undefined
  return Array.from(code.matchAll(CALLS)).flatMap((match) => {
    const [text, removesTree, removes, runs] = match
    if (!removesTree && !removes && !runs) return []
    const args = argumentsAt(code, match.index + text.length)
    const [first = [], ...others] = args
    if (runs) {
      const literals = (tokens: string[] = []) => tokens.filter(isString).map(unquote)
      const isPlain = (tokens: string[] = []) => tokens.length > 0 && tokens.every(isString)
      const words = [...literals(first), ...(isPlain(others[0]) ? literals(others[0]) : [])]
      return words.length > 1 && isPlain(first) ? quoteWords(words) : (words[0] ?? [])
    }
    const path = pathOf(first, (variables ??= variablesIn(code)))
    const isRecursive = removesTree || others.flat().includes('recursive')
    return path === null ? [] : quoteWords(['rm', isRecursive ? '-rf' : '-f', '--', path])
  })
}
