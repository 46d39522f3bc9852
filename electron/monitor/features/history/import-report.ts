import { formatCount, plural } from '#shared/util/plural'
import type { ImportSummary } from '#electron/monitor/ingest/import'
import { logErrors } from '#electron/platform/errors'
import type { Workspace } from '#electron/monitor/workspace'
import { forecastOf, readRetention } from '../retention'

export function importInWords({
  events,
  files,
  restored,
  alreadyStored,
  badLines,
  passedOver,
}: ImportSummary): string {
  return [
    `Imported ${plural(events, 'event')} from ${plural(files, 'file')}.`,
    restored && `Retention had removed ${formatCount(restored)} of them.`,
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

/** What retention is about to do to an import, if anything. */
export function retentionWarnings(workspace: Workspace, { events }: ImportSummary): string[] {
  const retention =
    events > 0 && logErrors('read the retention', () => readRetention(workspace.folder))
  if (!retention) return []
  const { events: due, excessBytes } = forecastOf(workspace, retention)
  const advice = 'To keep them, change it in Settings or with `perch retention`.'
  return [
    due > 0 &&
      `Retention keeps events for ${plural(retention.eventDays ?? 0, 'day')}, so a running Perch removes ${plural(due, 'older event')} within the hour. ${advice}`,
    excessBytes > 0 &&
      `The data is over the size limit of retention, so a running Perch soon removes the oldest events. ${advice}`,
  ].filter((line) => line !== false)
}
