import { join } from 'node:path'
import type { Recording } from '#shared/features/sessions/api'
import { isMissing } from '../platform/regular-file'
import { readRecord } from '../platform/record-file'

export const recordingPath = (home: string) => join(home, 'recording.json')

/** A file that cannot be read keeps the least, since it may have said so. */
export function loadRecording(home: string): Recording {
  const path = recordingPath(home)
  return isMissing(path) || readRecord(path)?.calls === 'summaries' ? 'summaries' : 'names'
}
