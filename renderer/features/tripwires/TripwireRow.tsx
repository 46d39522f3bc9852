import type { TripwireStatus } from '#shared/features/tripwires/api'
import { plural } from '#shared/util/plural'
import { KIND_NAMES } from '#shared/detection/tripwires/kinds'
import { useFocusWhenSelected } from '../../ui/list-focus'
import { TripwireState } from './TripwireState'

export const FILE_LABELS = {
  present: 'In place',
  changed: 'In place, but edited',
  missing: 'File is gone',
}

function tripwireSummary(tripwire: TripwireStatus) {
  if (tripwire.kind !== 'file') {
    const { kind, path, file } = tripwire
    return {
      kind: KIND_NAMES[kind],
      place: path ?? 'Not planted by Perch',
      note: file && FILE_LABELS[file],
      isAmiss: file === 'missing',
    }
  }
  const { paths, files, changeCount } = tripwire
  const note =
    changeCount > 0 ? `${plural(changeCount, 'change')} to accept` : plural(files, 'file')
  return {
    kind: 'Watched files',
    place: paths.length === 1 ? paths[0]! : plural(paths.length, 'path'),
    note,
    isAmiss: changeCount > 0,
  }
}

export function TripwireRow({
  tripwire,
  isSelected,
  onSelect,
}: {
  tripwire: TripwireStatus
  isSelected: boolean
  onSelect: () => void
}) {
  const { kind, place, note, isAmiss } = tripwireSummary(tripwire)
  const button = useFocusWhenSelected(isSelected)
  return (
    <li>
      <button
        ref={button}
        type="button"
        className="tripwire-row"
        aria-expanded={isSelected}
        onClick={onSelect}
      >
        <TripwireState tripwire={tripwire} />
        <span className="card-text">
          <span className="row">
            <strong className="clip">{tripwire.label}</strong>
            {kind !== tripwire.label && <span className="tag">{kind}</span>}
          </span>
          <span className="small faint clip" title={place}>
            {place}
          </span>
        </span>
        <span className="source-figures small">
          <span className={tripwire.trips > 0 ? undefined : 'faint'}>
            {tripwire.trips > 0 ? plural(tripwire.trips, 'trip') : 'No trips'}
          </span>
          <span className={isAmiss ? 'toned' : 'faint'} data-severity="high">
            {note}
          </span>
        </span>
      </button>
    </li>
  )
}
