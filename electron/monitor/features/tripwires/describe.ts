import type { TripwireStatus } from '#shared/features/tripwires/api'
import type { Decoy, Watch } from '#shared/detection/tripwires/model'
import type { Store } from '#electron/monitor/db/store'
import { changeBetween } from './file-watch'
import { plantedState } from './planting'
import { isDecoy } from './registry'
import { watchedFiles } from './watched-files'
import { tripCounts } from './trips'

const MAX_LISTED_CHANGES = 100

export function describeTripwire(
  store: Store,
  tripwire: Decoy | Watch,
  salt: string,
): TripwireStatus {
  const { id, label, createdAt, isPaused } = tripwire
  const counts = tripCounts(store, id)
  const common = (isTripped: boolean) =>
    ({
      id,
      label,
      createdAt,
      ...counts,
      state: isPaused ? 'paused' : isTripped ? 'tripped' : 'armed',
    }) as const

  if (isDecoy(tripwire)) {
    const { kind, onSeen, onSent, planted } = tripwire
    return {
      ...common(counts.openTrips > 0),
      kind,
      onSeen,
      onSent,
      path: planted?.path ?? null,
      file: planted && plantedState(planted, salt),
    }
  }
  const files = watchedFiles(store).of(id)
  const changed = files.filter(({ accepted, digest }) => accepted !== digest)
  return {
    ...common(changed.length + counts.openTrips > 0),
    kind: 'file',
    paths: tripwire.paths,
    blocksEdits: tripwire.blocksEdits,
    files: files.filter(({ digest }) => digest !== null).length,
    changeCount: changed.length,
    changes: changed
      .slice(0, MAX_LISTED_CHANGES)
      .map(({ path, accepted, digest }) => ({ path, change: changeBetween(accepted, digest) })),
  }
}
