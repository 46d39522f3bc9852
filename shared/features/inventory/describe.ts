import type { SteeringEntry } from '#shared/agents/steering'
import { addressOf } from '#shared/guard/addresses'
import { invocationsOf, type Invocation } from '#shared/guard/shell/invocations'
import { Options } from '#shared/guard/shell/options'
import { quoteWords } from '#shared/guard/shell/words'
import { summarizePast } from '#shared/guard/summary/summarize'

/** The words that fetch a package and run it, and their options that take a value. */
const RUNNER = /^(npx|bunx|pnpx|uvx|(?:pnpm|yarn) dlx|npm exec|pipx run|uv tool run)(?: |$)/
const RUNNER_VALUES = '-p --package --from --spec --with --python --registry --index-url -c'
const PACKAGE =
  /^(?:@[\w.-]+\/)?[\w.-]+(?:\[[\w,-]+\])?(?:(?:@|[=>~]=)[\w.^~*-]+)?$|^(?:github:|git\+https:\/\/)[\w./#@-]+$/
const EXACT = /.(?:@|==)v?\d+\.\d+\.\d+|[#@][\da-f]{40}/

export const lineOf = (command: string | string[]) =>
  typeof command === 'string' ? command : quoteWords(command)

interface PackageRun {
  runner: string
  name: string
  isPinned: boolean
  hasMore: boolean
}

function packageRunOf({ head, args }: Invocation): PackageRun[] {
  const words = [...head, ...args].map((word, at) =>
    at < head.length ? word.replace(/^.*[\\/](?=npx|bunx|uvx)|\.cmd$/g, '') : word,
  )
  const start = words.findIndex(
    (_, at) => at < head.length && RUNNER.test(words.slice(at, at + 3).join(' ')),
  )
  const runner = RUNNER.exec(words.slice(start, start + 3).join(' '))?.[1]
  if (start === -1 || !runner) return []
  const options = new Options(words.slice(start + runner.split(' ').length), RUNNER_VALUES, true)
  const name = options.value('-p --package --from --spec') ?? options.operands[0]
  if (!name || !PACKAGE.test(name) || options.has('--no-install --no --offline')) return []
  return [{ runner, name, isPinned: EXACT.test(name), hasMore: options.operands.length > 1 }]
}

/** The packages that a command fetches each time that it starts. */
export const packageRuns = (line: string) => invocationsOf(line).flatMap(packageRunOf)

/** What an entry does, from parts that are safe by their kind. It still goes through the masker. */
export function whatItDoes({ command, url, word }: SteeringEntry): string | null {
  if (url !== undefined)
    return `connects to ${addressOf(url).host ?? 'an address that a variable holds'}`
  if (command === undefined) return word === undefined ? null : `is ${word}`
  const line = lineOf(command)
  const [run] = invocationsOf(line).length === 1 ? packageRuns(line) : []
  if (run) return `runs ${run.runner} ${run.name}${run.hasMore ? ' …' : ''}`
  return `runs ${summarizePast({ toolName: 'Bash', input: { command: line } }).summary}`
}
