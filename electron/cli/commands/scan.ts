import { Option, type Command } from 'commander'
import { LEAK_CLASSES } from '#shared/detection/leaks/types'
import { CONFIDENCES } from '#shared/detection/model'
import { codeOf, messageOf, UserError } from '#shared/util/errors'
import { fullPath, namesFrom, several } from '../arguments'
import { warn } from '../output'
import { globFrom } from '../scan/exclusions'
import { STDIN } from '../scan/inputs'
import { SCAN_EXIT, SCAN_FORMATS } from '../scan/report'
import { scanFiles, type ScanOptions } from '../scan/scan-files'
import { scanHistory } from './scan-history'

const AFTER_HELP = `
Values are printed masked. Scanning files stores nothing.
Exit codes: 0 clean, 1 something found, 2 an error.`

type Options = ScanOptions & { json?: boolean; history?: boolean }

async function scan(paths: string[], options: Options): Promise<void> {
  if (options.history) {
    if (paths.length > 0) throw new UserError('--history finds its own files. Name none with it.')
    return scanHistory({ json: options.json })
  }
  if (paths.length === 0 && process.stdin.isTTY)
    throw new UserError('Name files or folders to scan, or pipe text in.')
  return scanFiles(paths.length > 0 ? paths : [STDIN], {
    ...options,
    format: options.json ? 'json' : options.format,
  })
}

export function addScanCommand(program: Command): void {
  program
    .command('scan')
    .description('look for secrets and personal data in files, folders or standard input')
    .argument('[file...]', 'files or folders; - or none for standard input')
    .option('--json', 'print one JSON object a value')
    .option(
      '--confidence <levels>',
      `report only these, of ${CONFIDENCES.join(', ')}`,
      namesFrom(CONFIDENCES),
    )
    .option(
      '--class <classes>',
      `report only these, of ${LEAK_CLASSES.join(', ')}`,
      namesFrom(LEAK_CLASSES),
    )
    .option('--exclude <glob>', 'leave out these files and folders (repeatable)', several(globFrom))
    .option('--silences', 'leave out what you have called not sensitive')
    .option('--baseline <file>', 'report only what this baseline does not accept', fullPath)
    .addOption(
      new Option('--write-baseline <file>', 'accept all that is found, in a new baseline')
        .argParser(fullPath)
        .conflicts(['baseline', 'json', 'format']),
    )
    .addOption(
      new Option('--format <format>', 'what to print')
        .choices(SCAN_FORMATS)
        .default('text')
        .conflicts('json'),
    )
    .addOption(
      new Option('--history', 'scan the conversations that agents have saved').conflicts([
        'confidence',
        'class',
        'exclude',
        'silences',
        'baseline',
        'writeBaseline',
        'format',
      ]),
    )
    .addHelpText('after', AFTER_HELP)
    .action(async (paths: string[], options: Options) => {
      // Here 1 means found, and a reader that stops early must not make a scan look clean.
      process.stdout.prependListener('error', (error) =>
        process.exit(codeOf(error) === 'EPIPE' ? process.exitCode : SCAN_EXIT.error),
      )
      await scan(paths, options).catch((error: unknown) => {
        warn(messageOf(error))
        process.exitCode = SCAN_EXIT.error
      })
    })
}
