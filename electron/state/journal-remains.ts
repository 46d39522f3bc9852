import { basename } from 'node:path'
import type { JournalLine } from '#shared/events/formats/journal'
import { isRecord } from '#shared/util/records'
import { ignoreErrors } from '../platform/errors'
import { readRegularFile } from '../platform/regular-file'

/** What must outlive a generation of the journal: its actions, and a record of the activity that goes. */
export function remainsOf(generation: string): object[] {
  const content = readRegularFile(generation)
  const records = content
    .toString()
    .split('\n')
    .map((line): unknown => line && ignoreErrors((): unknown => JSON.parse(line)))
    .filter(isRecord)
  const actions = records.filter(({ record }) => record === 'action')
  const times = records
    .filter(({ record }) => record === 'activity')
    .map(({ time }) => String(time))
  const gap = times.slice(-1).map((to): JournalLine => ({
    record: 'action',
    type: 'gap',
    origin: 'guard',
    time: to,
    subject: {
      from: times[0],
      to,
      count: times.length,
      file: basename(generation),
      size: content.length,
    },
  }))
  return [...actions, ...gap].map((line) => ({ ...line, isCarried: true }))
}
