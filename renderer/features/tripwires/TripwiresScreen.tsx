import './tripwires.css'
import { Crosshair, Eye, Plus } from 'lucide-react'
import { useState } from 'react'
import { call } from '../../api/client'
import { useApiQuery } from '../../api/query'
import { Pending, Placeholder } from '../../ui/Placeholder'
import { attempt } from '../../ui/Toast'
import { useKeys } from '../../ui/use-keys'
import { showTripwire, useNavigation } from '../../ui/navigation'
import { GuardNotice } from '../protection'
import { NewDecoy } from './NewDecoy'
import { NewWatch } from './NewWatch'
import { TripwirePane } from './TripwirePane'
import { TripwireRow } from './TripwireRow'
import { ImportDialog } from './ImportDialog'

const watchAgentFiles = () =>
  attempt('watch those files', async () =>
    showTripwire((await call('tripwires.watchAgentFiles', {})).id),
  )

export function TripwiresScreen() {
  const { data: tripwires, error } = useApiQuery('tripwires.list', {})
  const selectedId = useNavigation(({ tripwire }) => tripwire)
  const [dialog, setDialog] = useState<'decoy' | 'watch' | 'import'>()
  const all = tripwires ?? []
  const at = all.findIndex(({ id }) => id === selectedId)
  const selected = all[at]

  const step = (by: number) =>
    showTripwire(all[Math.max(0, Math.min(all.length - 1, at + by))]?.id ?? null)
  useKeys({ j: () => step(1), k: () => step(-1), Escape: () => showTripwire(null) })

  function closeDialog(madeId?: string): void {
    setDialog(undefined)
    if (madeId) showTripwire(madeId)
  }

  return (
    <div className="split">
      <div className="split-main">
        <div className="screen-bar">
          <h1>Tripwires</h1>
          <button type="button" className="button push-right" onClick={() => setDialog('watch')}>
            <Eye aria-hidden />
            Watch a file…
          </button>
          <button type="button" className="button primary" onClick={() => setDialog('decoy')}>
            <Plus aria-hidden />
            New decoy…
          </button>
        </div>
        {all.some(({ kind }) => kind !== 'file') && (
          <GuardNotice consequence="decoys cannot trip yet" />
        )}
        <div className="scroll-column">
          {!tripwires || error ? (
            <Pending what="tripwires" error={error} />
          ) : all.length === 0 ? (
            <Placeholder icon={Crosshair} title="No tripwires yet">
              <p>
                A decoy is a fake secret that no honest task needs. If an agent reads it or tries to
                send it out, even encoded, you know at once. Perch keeps only its hash.
              </p>
              <button type="button" className="button primary" onClick={() => setDialog('decoy')}>
                Plant your first decoy
              </button>
            </Placeholder>
          ) : (
            <ul aria-label="Tripwires">
              {all.map((tripwire) => (
                <TripwireRow
                  key={tripwire.id}
                  tripwire={tripwire}
                  isSelected={tripwire === selected}
                  onSelect={() => showTripwire(tripwire.id)}
                />
              ))}
            </ul>
          )}
        </div>
        <div className="detail-foot tripwire-sources">
          <button
            type="button"
            className="button"
            title="Settings, hooks, instruction files and MCP servers, yours and those of the projects seen"
            onClick={watchAgentFiles}
          >
            Watch what steers agents
          </button>
          <button type="button" className="button" onClick={() => setDialog('import')}>
            Import Canary’s decoys…
          </button>
        </div>
      </div>
      {selected && (
        <TripwirePane key={selected.id} tripwire={selected} onClose={() => showTripwire(null)} />
      )}
      {dialog === 'decoy' && <NewDecoy onClose={closeDialog} />}
      {dialog === 'import' && <ImportDialog onClose={() => closeDialog()} />}
      {dialog === 'watch' && <NewWatch onClose={closeDialog} />}
    </div>
  )
}
