import { basename } from 'node:path'
import type { ParsedEvent } from '#shared/events/model'
import { parseJournalLine, type JournalRecord } from '#shared/events/formats/journal'
import { parseLine, type Cause } from '#shared/events/formats/parse-line'
import { journalLog } from '#electron/state/logs'
import { rotationOf } from './rotation'
import { NOT_TEXT } from '#electron/platform/text-decoding'
import { maskerFor } from '#electron/state/app-masker'

export function whyNotALog(firstLine: Buffer): string {
  let cause = 'expected one JSON object per line'
  if (firstLine.includes(0)) cause = NOT_TEXT
  else if (firstLine.includes('}\r{')) cause = 'its lines end in CR alone; save it with LF or CRLF'
  else if (/^\[\s*(\{|$)/.test(firstLine.toString('latin1', 0, 64)))
    cause = `it is a JSON array; ${cause}`
  return `not a fullsend findings log or a Canary leaks log, nor Perch’s JSON lines export (${cause})`
}

/** How much of a file that merely lies in a folder is searched for a known line. */
export const SNIFF_BYTES = 256 * 1024

/** The name never decides the format, only how hard to look and whether a miss is worth a word. */
export function hasLogName(path: string): boolean {
  return /^(findings|leaks)\.jsonl(\.gz)?$/.test(basename(rotationOf(path)?.live ?? path))
}

export const isJournal = (path: string, dataFolder: string) =>
  (rotationOf(path)?.live ?? path) === journalLog(dataFolder)

/** Only Perch's own journal can add to the audit trail, whatever another log claims to be. */
export function parserFor(
  path: string,
  dataFolder: string,
): (line: string) => ParsedEvent | JournalRecord | Cause {
  if (isJournal(path, dataFolder)) return parseJournalLine
  const masks = maskerFor(dataFolder).field
  return (line) => parseLine(line, masks)
}
