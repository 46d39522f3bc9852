import { lastPathPart } from '#shared/util/paths'
import { addressOf } from '../../addresses'
import { Flow } from '../../flow'
import { contactsOf, isLoopback } from '../../network'
import { CURL_VALUES, isUrl, WGET_VALUES } from '../../shell/destinations'
import { codeMatches, inlineCode } from '../../shell/inline-code'
import { isDryRun, type Invocation } from '../../shell/invocations'
import { Options } from '../../shell/options'
import { INTERPRETER, SHELL } from '../../shell/programs'
import { isUnknown, UNKNOWN_OUTPUT } from '../../shell/words'
import { hostName, nameOf, whereOf } from '../command-forms'
import type { Risk, RiskInput } from '../risk-check'

const STANDARD_INPUT = '-'
const OTHER_RUNNERS =
  /^(?:source|\.|su|sudo|pwsh|powershell|iex|cmd|lua|luajit|osascript|Rscript|tclsh|tsx|ts-node|nodejs|pypy3?|\$\{?SHELL\}?)$/
const EVALUATES = /(?<![\w.])(?:exec|eval|Function|instance_eval)\b\s*[($]|\bos\.system\(/
const READS_INPUT = /stdin|STDIN|readFileSync\(0|<>|\binput\(|\$_\b/

/** The file whose text a program runs, `-` for its input, or null if it runs none. */
function scriptOf(command: Invocation): string | null {
  const { program, args, scripts } = command
  const code = inlineCode(command)
  if (code !== null) {
    if (code.trimStart().startsWith(UNKNOWN_OUTPUT)) return UNKNOWN_OUTPUT
    return EVALUATES.test(code) && READS_INPUT.test(code) ? STANDARD_INPUT : null
  }
  const isShell = SHELL.test(program)
  if (scripts.length > 0 || !(isShell || INTERPRETER.test(program) || OTHER_RUNNERS.test(program)))
    return null
  const own = /^(?:deno|bun)$/.test(program) && args[0] === 'run' ? args.slice(1) : args
  const options = new Options(own, '-o -O -W -X -I -M -r -ExecutionPolicy -Command --require', true)
  // With these it only checks the syntax, or runs a module of its own.
  if (options.has(isShell ? '-n' : '-m -c -e --check') && !/^p(?:wsh|owershell)$/.test(program))
    return null
  const [file = STANDARD_INPUT] =
    (isShell && options.has('-s')) || program === 'su' ? [] : options.operands
  return /^\/dev\/(?:stdin|fd\/0)$/.test(file) ? STANDARD_INPUT : file
}

/** The files that a download is saved in without a redirection. */
function downloadsOf({ program, args }: Invocation): string[] {
  const names = args.filter(isUrl).map((url) => lastPathPart(addressOf(url).path))
  if (program === 'curl') {
    const options = new Options(args, CURL_VALUES)
    return options.has('-O --remote-name') ? names : options.values('-o --output')
  }
  if (program === 'certutil' || program === 'bitsadmin') return args.slice(-1)
  if (program !== 'wget') return []
  const options = new Options(args, WGET_VALUES)
  const folder = options.value('-P --directory-prefix') ?? '.'
  const output = options.value('-O --output-document')
  return output
    ? [output]
    : options.operands.map((url) => `${folder}/${lastPathPart(addressOf(url).path)}`)
}

function riskOf(command: Invocation, origin: string, stake: string): Risk {
  return {
    subject: `${origin} into ${nameOf(command)}${whereOf(command)}`,
    stake,
    isHarmless: command.remote?.isDisposable,
  }
}

/** Each program that runs what one of `origins` gives out, with the name of that origin. */
function runnersOf({ call }: RiskInput, origins: Map<Invocation, string>): [Invocation, string][] {
  if (origins.size === 0) return []
  const flow = new Flow<string>(
    call,
    (command, { input, args, file }) => origins.get(command) ?? input ?? file ?? args,
    downloadsOf,
  )
  const byName = new Map(Array.from(flow.saved, ([path, origin]) => [lastPathPart(path), origin]))
  const originRunBy = (command: Invocation) => {
    const { program, args } = command
    const arrivals = flow.arrivals.get(command)!
    // What `printf` spells out in escapes has been read as the shell's script, without being decoded.
    const isSpelledOut = SHELL.test(program) && command.scripts[0] === command.stdin
    if (
      isSpelledOut &&
      command.piped.some((from) => from.args.join(' ').includes('\\') && origins.has(from))
    )
      return arrivals.input
    const script = scriptOf(command)
    if (script === STANDARD_INPUT) return arrivals.input ?? arrivals.file
    if (script?.startsWith(UNKNOWN_OUTPUT)) return arrivals.args ?? arrivals.input
    if (script !== null) return flow.savedIn(command, script)
    // The text stands where a program's name would, as it does in `eval "$(…)"`.
    if (isUnknown(program) && args.length === 0) return arrivals.args ?? arrivals.input
    if (program === UNKNOWN_OUTPUT) return arrivals.args
    return origins.has(command) || isDryRun(command) ? undefined : byName.get(program)
  }
  return call.programs.flatMap((command) => {
    const origin = originRunBy(command)
    return origin ? [[command, origin]] : []
  })
}

const RUNS_REQUEST =
  /(?<![\w.])(?:exec|eval|Function)\b[^\n;]{0,120}(?:urlopen|requests\.get|httpx\.get|fetch\(|file_get_contents|URI\.open|HTTP\.get|\bget\()|\.then\(eval\)/

export function downloadsRun(input: RiskInput): Risk[] {
  const origins = new Map<Invocation, string>()
  for (const { by, host, scheme } of contactsOf(input))
    if (by && !isLoopback(host) && scheme !== 'file' && !/^(?:git|ssh|scp|rsync)$/.test(by.program))
      origins.set(by, hostName(host))
  for (const command of input.commands) {
    const { program, args } = command
    if (program === 'gh' && args[0] === 'api') origins.set(command, 'GitHub')
    if (/^(?:dig|nslookup)$/.test(program) && /\btxt\b/i.test(args.join(' ')))
      origins.set(command, 'a DNS record')
  }
  const direct = input.commands.flatMap((command): [Invocation, string][] => {
    const { program, args } = command
    const origin = origins.get(command)
    if (origin && codeMatches(command, RUNS_REQUEST)) return [[command, origin]]
    const isInstaller = /^(?:mshta|regsvr32|msiexec|rundll32)$/.test(program)
    const script = isInstaller ? args.join(' ') : (scriptOf(command) ?? '')
    const url = (isInstaller ? /https?:\/\/\S+/ : /^https?:\/\/\S+/).exec(script)?.[0]
    const host = url && addressOf(url).host
    return host && !isLoopback(host) ? [[command, host]] : []
  })
  return [...runnersOf(input, origins), ...direct].map(([command, host]) =>
    riskOf(command, `A download from ${host}`, `Would run code from ${host} that nobody has read`),
  )
}

function decodes({ program, args, piped }: Invocation): boolean {
  if (/^(?:base64|base32|basenc|openssl|gpg)$/.test(program))
    return args.some((arg) => /^(?:-[a-z]?[dD][a-z]?|--decode|--decrypt)$/.test(arg))
  if (program === 'xxd') return args.some((arg) => /^-p?r/.test(arg))
  if (program === 'certutil') return args.some((arg) => /^-decode/i.test(arg))
  if (program === 'printf' || program === 'echo')
    return args.some((arg) => /(?:\\x[\da-f]{2}|\\[0-7]{3}){3}/i.test(arg))
  if (program === 'tr') return /n-za-m/i.test(args.join(' '))
  if (program === 'rev') return piped.some((source) => source.program === 'echo')
  return /^(?:uudecode|gunzip|zcat|bzcat|xzcat)$/.test(program) && piped.length > 0
}

const RUNS_DECODED =
  /(?:(?<![\w.])(?:exec|eval|Function|system|execSync)|os\.system|\.execSync)\s*\([^\n;]{0,120}(?:b(?:64|32|85)decode|atob\(|base64_decode|decode_?(?:base)?64|fromhex|["']base64["']|zlib\.decompress|marshal\.loads|rot.?13)/i

function hidesItsCode(command: Invocation): boolean {
  const { program, args, scripts } = command
  if (!/^(?:powershell|pwsh|iex)$/i.test(program)) return codeMatches(command, RUNS_DECODED)
  const text = scripts.join('\n')
  return (
    args.some(
      (arg, at) => /^[-/]e(?:c|n\w*)?$/i.test(arg) && /^[\w+/=$(…)]+$/.test(args[at + 1] ?? ''),
    ) ||
    (/FromBase64String/i.test(text) && /\b(?:iex|Invoke-Expression)\b/i.test(`${program} ${text}`))
  )
}

export function decodedTextRun(input: RiskInput): Risk[] {
  const origins = new Map(
    input.commands.filter(decodes).map((by) => [by, `Text from ${nameOf(by)}`]),
  )
  const stake = 'Would run code that is encoded, so that nobody can read it first'
  return [
    ...runnersOf(input, origins).map(([command, origin]) => riskOf(command, origin, stake)),
    ...input.commands.filter(hidesItsCode).map((command) => riskOf(command, 'Encoded text', stake)),
  ]
}
