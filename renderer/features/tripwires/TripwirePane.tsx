import { useState } from 'react'
import type { Input } from '#shared/api/contract'
import type { DecoyStatus, TripwireStatus, WatchStatus } from '#shared/features/tripwires/api'
import { isInside } from '#shared/util/paths'
import { formatCount, plural } from '#shared/util/plural'
import { KIND_NAMES } from '#shared/detection/tripwires/kinds'
import { call } from '../../api/client'
import { FormDialog } from '../../ui/Dialog'
import { Facts } from '../../ui/Facts'
import { Pane } from '../../ui/Pane'
import { fullTime } from '../../ui/time'
import { attempt, toast } from '../../ui/Toast'
import { BlockEditsField } from './NewWatch'
import { ResponseFields } from './ResponseFields'
import { TestDialog } from './TestDialog'
import { Trips } from './Trips'
import { FILE_LABELS } from './TripwireRow'
import { TripwireState } from './TripwireState'

const updateTripwire = (change: Input<'tripwires.update'>) =>
  attempt('change the tripwire', () => call('tripwires.update', change))

function DecoyDetails({ decoy }: { decoy: DecoyStatus }) {
  const { id, kind, path, file, createdAt } = decoy
  return (
    <>
      <div className="detail-lead">
        <ResponseFields value={decoy} onChange={(change) => updateTripwire({ id, ...change })} />
      </div>
      <Trips id={id} />
      <Facts
        facts={[
          ['Kind', KIND_NAMES[kind]],
          ['Planted in', path, true],
          ['File', file && FILE_LABELS[file]],
          ['Created', fullTime(createdAt)],
          ['Id', id, true],
        ]}
      />
    </>
  )
}

/** In a watch of one folder, every path would start with that folder. */
function withinWatch(path: string, [folder, ...others]: string[]): string {
  const isInOnlyFolder = folder !== undefined && others.length === 0 && isInside(path, folder)
  return (isInOnlyFolder && path.slice(folder.length).replace(/^[\\/]/, '')) || path
}

function WatchDetails({ watch }: { watch: WatchStatus }) {
  const { id, paths, changes, changeCount, blocksEdits } = watch
  return (
    <>
      <BlockEditsField
        isOn={blocksEdits}
        onChange={(isOn) => updateTripwire({ id, blocksEdits: isOn })}
      />
      {changeCount > 0 && (
        <section className="agent-control">
          <h3>{plural(changeCount, 'change')} since it was accepted</h3>
          <ul className="path-list" aria-label="Changes" tabIndex={0}>
            {changes.map(({ path, change }) => (
              <li key={path}>
                <span className="tag">{change}</span>{' '}
                <code title={path}>{withinWatch(path, paths)}</code>
              </li>
            ))}
          </ul>
          {changes.length < changeCount && (
            <p className="small">
              These are the first {changes.length}. Accepting covers all {formatCount(changeCount)}.
            </p>
          )}
          <button
            type="button"
            className="button primary"
            onClick={() => attempt('accept', () => call('tripwires.accept', { id }))}
          >
            Accept the new state
          </button>
        </section>
      )}
      <Trips id={id} />
      <section>
        <h3>Watching</h3>
        <ul aria-label="Watched paths">
          {paths.map((path) => (
            <li key={path}>
              <code className="faint">{path}</code>
            </li>
          ))}
        </ul>
      </section>
    </>
  )
}

function Revoke({ tripwire, onClose }: { tripwire: TripwireStatus; onClose: () => void }) {
  const revoke = async () =>
    toast({ text: (await call('tripwires.revoke', { id: tripwire.id })).message })
  const isPlanted = tripwire.kind !== 'file' && tripwire.path !== null
  return (
    <FormDialog
      title={`Revoke “${tripwire.label}”?`}
      submitLabel="Revoke"
      onSubmit={revoke}
      onClose={onClose}
    >
      <p>
        It stops tripping for good, and its past trips stay in the history.{' '}
        {isPlanted
          ? 'Only what Perch wrote is removed from the planted file.'
          : 'No file is changed.'}
      </p>
    </FormDialog>
  )
}

export function TripwirePane({
  tripwire,
  onClose,
}: {
  tripwire: TripwireStatus
  onClose: () => void
}) {
  const [dialog, setDialog] = useState<'test' | 'revoke'>()
  const close = () => setDialog(undefined)
  const { id, label, state } = tripwire
  return (
    <Pane
      label="Tripwire details"
      heading={<TripwireState tripwire={tripwire} />}
      onClose={onClose}
    >
      <div className="detail-body" tabIndex={0} role="group" aria-label="Tripwire">
        <h2>{label}</h2>
        {tripwire.kind === 'file' ? (
          <WatchDetails watch={tripwire} />
        ) : (
          <DecoyDetails decoy={tripwire} />
        )}
      </div>
      <div className="detail-foot">
        {tripwire.kind !== 'file' && (
          <button type="button" className="button" onClick={() => setDialog('test')}>
            Test…
          </button>
        )}
        <button
          type="button"
          className="button"
          onClick={() => updateTripwire({ id, isPaused: state !== 'paused' })}
        >
          {state === 'paused' ? 'Arm' : 'Pause'}
        </button>
        <button type="button" className="button push-right" onClick={() => setDialog('revoke')}>
          Revoke…
        </button>
      </div>
      {dialog === 'test' && tripwire.kind !== 'file' && (
        <TestDialog decoy={tripwire} onClose={close} />
      )}
      {dialog === 'revoke' && <Revoke tripwire={tripwire} onClose={close} />}
    </Pane>
  )
}
