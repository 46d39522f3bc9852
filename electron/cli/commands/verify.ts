import { InvalidArgumentError, type Command } from 'commander'
import { HEAD_HINT, HEAD_PATTERN } from '#shared/features/audit/api'
import { CHAIN_FAULTS, type FileVerdict } from '#shared/events/formats/fullsend-chain'
import { toJson } from '#shared/util/plain-output'
import { plural } from '#shared/util/plural'
import {
  faultInWords,
  unlistedInWords,
  verdictInWords,
  verifyFile,
  verifyHistory,
} from '#electron/monitor/features/audit/index'
import { fullPath } from '../arguments'
import { EXIT, print } from '../output'
import { ProgressLine } from '../progress'
import { withSession } from '../session'

interface Options {
  head?: string
  printHead?: boolean
  json?: boolean
}

interface Report {
  verdict: { status: FileVerdict['status'] }
  lines: string[]
}

function keptHead(text: string): string {
  const head = text.trim().toLowerCase()
  if (HEAD_PATTERN.test(head)) return head
  throw new InvalidArgumentError(HEAD_HINT)
}

function fileInWords(verdict: FileVerdict): string[] {
  const { status, chained, unchained, unreadable, restarts, faults, faultCount } = verdict
  const summaries = {
    verified: `Verified ${plural(chained, 'chained line')}. Lines cut off the end would not show.`,
    broken: `The chain is broken in ${plural(faultCount, 'place')}.`,
    empty: 'No line is chained, so nothing was verified.',
  }
  return [
    summaries[status],
    ...faults.map(({ line, type }) => `Line ${line}: ${CHAIN_FAULTS[type]}.`),
    faultCount > faults.length && unlistedInWords(faultCount - faults.length),
    `${plural(unchained, 'unchained line')}${unchained ? ', which nothing vouches for' : ''}.`,
    restarts > 0 &&
      `The chain starts again ${plural(restarts, 'time')} after such a line, as fullsend does.`,
    unreadable > 0 &&
      `${plural(unreadable, 'line')} could not be read as JSON, starting at line ${verdict.firstUnreadableLine}.`,
    verdict.halfWrittenLine !== null &&
      `Line ${verdict.halfWrittenLine}, the last, is half-written, which is not tampering.`,
  ].filter((line) => line !== false)
}

async function checkFile(path: string, progress: ProgressLine): Promise<Report> {
  const verdict = await verifyFile(path, (fraction) => progress.show(fraction, 'Checking lines'))
  return { verdict, lines: fileInWords(verdict) }
}

function checkHistory({ head, printHead }: Options, progress: ProgressLine): Promise<Report> {
  return withSession(async ({ folder }) => {
    const found = await verifyHistory(folder, head, {
      onProgress: (fraction, text) => progress.show(fraction, text),
    })
    const { summary, notes } = verdictInWords(found)
    const faults = found.faults.map((fault) => ({ ...fault, message: faultInWords(fault) }))
    const verdict = { ...found, faults }
    if (found.status === 'verified')
      return {
        verdict,
        lines: printHead ? [found.head!] : [summary, ...notes, `Head: ${found.head}`],
      }
    // A script that keeps the output must not take a message for a head.
    if (printHead) throw new Error([summary, ...notes].join('\n'))
    return { verdict, lines: [summary, ...notes] }
  })
}

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description(
      'check the stored history’s hash chain, or that of a fullsend log; exits 1 if it is broken',
    )
    .argument('[file]', 'a fullsend findings log, plain or .gz', fullPath)
    .option('--head <head>', 'also check a head that you kept elsewhere', keptHead)
    .option('--print-head', 'print only the head, if the history is intact')
    .option('--json', 'print the result as one JSON object')
    .action(async (file: string | undefined, options: Options, command: Command) => {
      if (file && (options.head || options.printHead))
        command.error('error: a head belongs to the stored history, not to a file')
      const progress = new ProgressLine()
      const checking = file ? checkFile(file, progress) : checkHistory(options, progress)
      const { verdict, lines } = await checking.finally(() => progress.clear())
      await print(options.json ? toJson(verdict) : lines)
      if (verdict.status === 'broken') process.exitCode = EXIT.failed
    })
}
