import { NO_SOURCE, type TextSource } from '../detection/leaks/whereabouts'
import { fieldAt, isRecord } from '../util/records'
import { invocationsOf, type Invocation } from './shell/invocations'
import { Options } from './shell/options'
import { joinPath, START_FOLDER } from './shell/state'
import { quoteWords } from './shell/words'
import { commandArgument, commonArguments, folderArgument, toolKind } from './tool-kinds'

const MAX_PATH_LENGTH = 1000
const MAX_COMMAND_LENGTH = 20_000

const SEARCH_OPTIONS =
  '-e -f -A -B -C -m -g -t --regexp --include --exclude --exclude-dir --glob --type'
/** Programs that print parts of their files, each with its options that take a value. */
const PRINTERS = new Map([
  ['cat', ''],
  ['nl', '-b -w -s -v'],
  ['head', '-n -c'],
  ['tail', '-n -c'],
  ['sed', '-e -f'],
  ['awk', '-F -v -f'],
  ['jq', ''],
  ['cut', '-d -f -c'],
  ['sort', '-k -t'],
  ['uniq', ''],
  ['grep', SEARCH_OPTIONS],
  ['egrep', SEARCH_OPTIONS],
  ['rg', SEARCH_OPTIONS],
])

const isSearch = ({ program, args }: Invocation) =>
  PRINTERS.get(program) === SEARCH_OPTIONS || (program === 'git' && args.includes('grep'))

/** Null for a program that may print anything. */
function filesPrintedBy(invocation: Invocation): string[] | null {
  const { program, args, reads, remote, substituted, wrappers } = invocation
  const takingValue = PRINTERS.get(program)
  if (takingValue === undefined || remote || substituted.length > 0 || wrappers.includes('xargs'))
    return null
  const options = new Options(args, takingValue)
  const takesScript = isSearch(invocation) || ['sed', 'awk', 'jq'].includes(program)
  const hasScriptFirst = takesScript && (program === 'jq' || !options.has('-e -f --regexp'))
  return [...options.operands.slice(+hasScriptFirst), ...reads]
}

function firstLineOf([first, ...filters]: Invocation[]): number | null {
  if (!first || filters.some(({ program }) => program !== 'head')) return null
  if (['cat', 'nl', 'head'].includes(first.program)) return 1
  const range = first.program === 'sed' && /^-n (\d+)(?:,\d+)?p /.exec(first.args.join(' '))
  return range ? Number(range[1]) : null
}

function shellSource(line: string, start: string, origin: 'input' | 'result'): TextSource {
  const all = line.length > MAX_COMMAND_LENGTH ? [] : invocationsOf(line)
  // A shell that only runs a script prints nothing itself, and nor does `cd`.
  const programs = all.filter(({ program, scripts }) => program !== 'cd' && scripts.length === 0)
  if (programs.some(({ remote }) => remote)) return NO_SOURCE
  const folder = joinPath(start, (programs[0]?.state.folder ?? '.').replace(START_FOLDER, '.'))
  const unknown: TextSource = { ...NO_SOURCE, folder, naming: 'headers' }
  if (origin === 'input') return unknown

  const printed = programs.map(filesPrintedBy)
  const files = new Set(printed.flat())
  const [only = null] = files
  const hasOneSource = programs.every(
    ({ piped }, at) => piped.length + (printed[at]?.length ?? 0) > 0,
  )
  const isInOneFolder = new Set(programs.map(({ state }) => state.folder)).size === 1
  const file =
    files.size === 1 && hasOneSource && isInOneFolder && !/[*?$]/.test(only ?? '') ? only : null
  if (programs.some(isSearch)) return { ...unknown, file, naming: 'prefixes' }
  return file === null
    ? unknown
    : { file, folder, firstLine: firstLineOf(programs), naming: 'none' }
}

function firstLineRead(tool: string, input: unknown, origin: 'input' | 'result'): number | null {
  if (origin === 'input') return /^write(?:_file)?$/i.test(tool) ? 1 : null
  const offset = fieldAt(input, 'offset') ?? fieldAt(input, 'start_line')
  if (/^read$/i.test(tool)) return Number(offset) || 1
  // Other agents put a notice before a part of a file.
  return tool === 'read_file' && offset === undefined ? 1 : null
}

/** Which file the input or the result of a call is of. The guard and the history scan both go by it. */
export function textSourceOf(tool: string, input: unknown, origin: 'input' | 'result'): TextSource {
  const kind = toolKind(tool)
  const fields = isRecord(input) ? commonArguments(input) : {}
  if (kind === 'patch') return { ...NO_SOURCE, naming: 'headers' }
  const words = [commandArgument(fields)].flat().filter((word) => typeof word === 'string')
  if (kind === 'shell' && words.length > 0) {
    const line = words.length > 1 ? quoteWords(words) : words.join('')
    return shellSource(line, folderArgument(fields) ?? '.', origin)
  }
  const path = ['file_path', 'notebook_path', 'absolute_path', 'path']
    .map((key) => fields[key])
    .find((value) => typeof value === 'string' && value !== '')
  return {
    file: typeof path === 'string' ? path.slice(0, MAX_PATH_LENGTH) : null,
    firstLine: firstLineRead(tool, input, origin),
    folder: '.',
    naming: origin === 'result' && /grep/i.test(tool) ? 'prefixes' : 'none',
  }
}
