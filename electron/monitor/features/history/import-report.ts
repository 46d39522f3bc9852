import { formatCount, plural } from '#shared/util/plural'
import type { ImportSummary } from '#electron/monitor/ingest/import'

export function importInWords({
  events,
  files,
  alreadyStored,
  badLines,
  passedOver,
}: ImportSummary): string {
  return [
    `Imported ${plural(events, 'event')} from ${plural(files, 'file')}.`,
    alreadyStored && `Already stored: ${plural(alreadyStored, 'line')}.`,
    badLines && `Skipped ${plural(badLines, 'bad line')}.`,
    passedOver &&
      `Passed over ${plural(passedOver, 'file that is no log', 'files that are no logs')}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

export function importProblems({ firstBadLines, badLines, failures }: ImportSummary): string[] {
  const unlisted = badLines - firstBadLines.length
  return [
    ...firstBadLines.map(({ file, line, cause }) => `${file}:${line}: ${cause}`),
    ...(unlisted > 0 ? [`and ${formatCount(unlisted)} more bad lines`] : []),
    ...failures.map(({ path, cause }) => `${path}: ${cause}`),
  ]
}
