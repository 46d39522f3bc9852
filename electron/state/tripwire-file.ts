import { join } from 'node:path'
import { NO_TRIPWIRES, readTripwires, type Tripwires } from '#shared/detection/tripwires/model'
import { jsonIn, loadFile } from './policy-file'

export const tripwiresPath = (home: string) => join(home, 'tripwires.json')

let latest: { bytes: Buffer; tripwires: Tripwires } | undefined

function tripwiresIn(bytes: Buffer): Tripwires {
  if (!latest?.bytes.equals(bytes)) latest = { bytes, tripwires: readTripwires(jsonIn(bytes)) }
  return latest.tripwires
}

/** Gives the same object for as long as the file holds the same, so change only a copy. */
export const loadTripwires = (home: string): Tripwires =>
  loadFile(tripwiresPath(home), tripwiresIn, NO_TRIPWIRES)
