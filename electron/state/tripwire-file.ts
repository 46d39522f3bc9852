import { join } from 'node:path'
import { NO_TRIPWIRES, readTripwires, type Tripwires } from '#shared/detection/tripwires/model'
import { loadChecked } from './policy-file'

export const tripwiresPath = (home: string) => join(home, 'tripwires.json')

export function loadTripwires(home: string): Tripwires {
  return loadChecked(tripwiresPath(home), readTripwires, NO_TRIPWIRES)
}
