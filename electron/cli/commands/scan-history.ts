import { toJson } from '#shared/util/plain-output'
import { printable } from '#shared/util/printable'
import { scanInWords, scanConversations } from '#electron/monitor/features/conversations/index'
import type { Arrival } from '#electron/monitor/db/event-writer'
import { print, warn } from '../output'

import { SCAN_EXIT } from '../scan/report'
import { withSession } from '../session'
import { cancellably } from '../stop-signal'

function lineOf(file: string, { line, event }: Arrival, isJson?: boolean): string {
  const { rule: type, confidence, value, detail } = event
  return isJson
    ? toJson({ file, line, type, confidence, value })
    : printable(`${file}:${line}: ${type} (${confidence}) ${detail}`)
}

export async function scanHistory({ json }: { json?: boolean }): Promise<void> {
  const summary = await cancellably((control, progress) =>
    withSession((session) =>
      scanConversations(session, {
        ...control,
        onFound(file, arrivals) {
          process.exitCode = SCAN_EXIT.found
          progress.clear()
          return print(arrivals.map((arrival) => lineOf(file, arrival, json)))
        },
      }),
    ),
  )
  for (const problem of [...summary.failures, ...summary.warnings]) warn(problem)
  if (summary.isCancelled) warn('The scan was cancelled.')
  // An unfinished scan must not look clean.
  if (summary.isCancelled || summary.failures.length > 0) process.exitCode = SCAN_EXIT.error
  if (!json) await print(printable(scanInWords(summary)))
}
