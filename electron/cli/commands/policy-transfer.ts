import { writeFileSync } from 'node:fs'
import type { Command } from 'commander'
import { describeFileError, UserError } from '#shared/util/errors'
import { printable } from '#shared/util/printable'
import { readJsonFile } from '#electron/state/custom-rules'
import { fullPath } from '../arguments'
import { print, warn } from '../output'
import { readDocument } from '../policy-transfer/document'
import { exportPolicy } from '../policy-transfer/export'
import { changesFor, type Change } from '../policy-transfer/import'
import { withSession, type Session } from '../session'

async function runExport(session: Session, output: string | undefined): Promise<void> {
  const { document, leftOut } = await exportPolicy(session)
  const text = JSON.stringify(document, null, 2)
  for (const what of leftOut) warn(`Left out ${what}.`)
  if (output === undefined) return print(text)
  try {
    writeFileSync(output, `${text}\n`)
  } catch (error) {
    throw new UserError(`Cannot write ${output}: ${describeFileError(error)}.`)
  }
}

async function runImport(session: Session, file: string, isDryRun: boolean): Promise<void> {
  let changes: Change[]
  try {
    changes = await changesFor(session, readDocument(readJsonFile(file).content))
  } catch (error) {
    throw new UserError(`Cannot import ${file}: ${describeFileError(error)}. Nothing was changed.`)
  }
  for (const { text, apply } of changes) {
    if (!isDryRun) await apply?.()
    await print(`${printable(text)}.`)
  }
  if (!changes.some(({ apply }) => apply)) await print('There is nothing to change.')
  else if (isDryRun) await print('This was a dry run, so nothing was changed.')
}

export function addTransferCommands(policy: Command): void {
  policy
    .command('export')
    .description('write the rules, responses and silences as a file for another machine')
    .option('-o, --output <file>', 'in place of standard output', fullPath)
    .action(({ output }: { output?: string }) =>
      withSession((session) => runExport(session, output)),
    )

  policy
    .command('import')
    .description('take over an exported policy; your projects’ settings and your own rules stay')
    .argument('<file>', 'from `perch policy export`', fullPath)
    .option('--dry-run', 'list the changes without making them')
    .action((file: string, { dryRun = false }: { dryRun?: boolean }) =>
      withSession((session) => runImport(session, file, dryRun)),
    )
}
