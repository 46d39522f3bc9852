import { CAUSES, lineAfterFragment, parseLine } from '#shared/events/formats/parse-line'
import { observationOf, type Observation } from '#shared/features/spikes/model'
import { describeFileError, UserError } from '#shared/util/errors'
import { batchesOf, parseEntry, START } from '#electron/monitor/ingest/lines'
import { logBytes, openLog } from '#electron/monitor/ingest/log-file'

type OnBadLine = (line: number, cause: string) => void

async function read(path: string, onBadLine: OnBadLine): Promise<Observation[]> {
  const observations: Observation[] = []
  const handle = await openLog(path)
  try {
    const bytes = await logBytes(handle, (await handle.stat()).size)
    for await (const batch of batchesOf(bytes, START, true)) {
      for (const entry of batch.entries) {
        let event = parseEntry(batch, entry, parseLine)
        if (typeof event === 'string') onBadLine(entry.line, event)
        if (event === CAUSES.notJson) event = parseEntry(batch, entry, lineAfterFragment)
        if (typeof event !== 'string') observations.push(observationOf(event))
      }
      if (batch.cutOffLine) onBadLine(batch.cutOffLine, CAUSES.cutOff)
    }
    if (bytes.damage()) throw new UserError(describeFileError(bytes.damage()))
    return observations
  } finally {
    await handle.close()
  }
}

/** A log's findings and leaks, without storing anything. */
export function readObservations(path: string, onBadLine: OnBadLine): Promise<Observation[]> {
  return read(path, onBadLine).catch((error: unknown) => {
    throw new UserError(`${path}: ${describeFileError(error)}`)
  })
}
