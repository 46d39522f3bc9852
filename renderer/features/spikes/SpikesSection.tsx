import './spikes.css'
import { useState } from 'react'
import type { SpikePreview, SpikeSettings } from '#shared/features/spikes/api'
import type { Sensitivity } from '#shared/features/spikes/model'
import { usualRates } from '#shared/features/spikes/words'
import { plural } from '#shared/util/plural'
import { call, changes } from '../../api/client'
import { useApiQuery } from '../../api/query'
import { FormDialog } from '../../ui/Dialog'
import { Pending, ErrorMessage } from '../../ui/Placeholder'
import { Segmented } from '../../ui/Segmented'
import { formatDateWithYear, shortTime } from '../../ui/time'
import { attempt } from '../../ui/Toast'

const LEVELS = [
  { value: 'low', label: 'Low' },
  { value: 'normal', label: 'Normal' },
  { value: 'high', label: 'High' },
] as const

const saveSpikeSettings = (part: Partial<SpikeSettings>) =>
  attempt('save the spike settings', async () => {
    await call('spikes.configure', part)
    changes.emit()
  })

function SpikeCountPreview({
  preview,
  sensitivity,
}: {
  preview: SpikePreview
  sensitivity: Sensitivity
}) {
  const { observations, from, raised } = preview
  if (from === null) return <p className="small faint">There is no history to try it on yet.</p>
  const { count, latest } = raised[sensitivity]
  return (
    <>
      <p className="small">
        On your latest {plural(observations, 'event or tool call', 'events and tool calls')}, since{' '}
        {formatDateWithYear(from)}, this would have raised <strong>{plural(count, 'spike')}</strong>
        .{' '}
        <span className="faint">
          {LEVELS.map(({ value, label }) => `${label}: ${raised[value].count}`).join(' · ')}
        </span>
      </p>
      {count > 0 && (
        <ul className="spike-preview small" aria-label="Latest spikes in the preview">
          {latest.map(({ start, detail }) => (
            <li key={`${start} ${detail}`}>
              <span className="faint number">{shortTime(start)}</span>
              <span>{detail}</span>
            </li>
          ))}
        </ul>
      )}
    </>
  )
}

function SensitivityRow({ sensitivity }: { sensitivity: Sensitivity }) {
  const [preview, setPreview] = useState<SpikePreview>()
  const [isBusy, setBusy] = useState(false)

  function load(): void {
    setBusy(true)
    attempt('preview spikes', () =>
      call('spikes.preview', {})
        .then(setPreview)
        .finally(() => setBusy(false)),
    )
  }

  return (
    <div className="card-row">
      <div className="card-text spike-sensitivity">
        <div className="row">
          <span className="card-text">Sensitivity</span>
          <button type="button" className="button" disabled={isBusy} onClick={load}>
            {isBusy ? 'Replaying…' : 'Preview on my history'}
          </button>
          <Segmented
            label="Sensitivity"
            options={LEVELS}
            value={sensitivity}
            onChange={(value) => {
              saveSpikeSettings({ sensitivity: value })
              if (!preview && !isBusy) load()
            }}
          />
        </div>
        {preview && <SpikeCountPreview preview={preview} sensitivity={sensitivity} />}
      </div>
    </div>
  )
}

export function SpikesSection() {
  const { data, error } = useApiQuery('spikes.status', {}, { pauseMs: 300 })
  const [isResetting, setResetting] = useState(false)
  if (!data) return <Pending what="the spike settings" error={error} />
  return (
    <section aria-labelledby="spikes-title">
      <h2 id="spikes-title">Spikes</h2>
      <p>
        Perch learns the usual rate of violations and tool calls for each hour of the week, and
        raises one alert when it is far exceeded. While it is learning, only a very large burst
        counts.
      </p>
      {data.problem && <ErrorMessage>{data.problem}</ErrorMessage>}
      <div className="card">
        <SensitivityRow sensitivity={data.sensitivity} />
        <label className="card-row setting">
          <span className="card-text">Halt the guarded agents behind a spike</span>
          <input
            type="checkbox"
            checked={data.haltOnSpike}
            onChange={(event) => saveSpikeSettings({ haltOnSpike: event.target.checked })}
          />
        </label>
        <div className="card-row">
          <div className="card-text">
            <span>Baseline</span>
            {usualRates(data).map(([label, value]) => (
              <p key={label} className="small faint">
                {label}: {value.toLowerCase()}
              </p>
            ))}
          </div>
          <button type="button" className="button" onClick={() => setResetting(true)}>
            Reset…
          </button>
        </div>
      </div>
      {isResetting && (
        <FormDialog
          title="Reset the baseline?"
          submitLabel="Reset"
          onClose={() => setResetting(false)}
          onSubmit={() => call('spikes.reset', {}).then(() => changes.emit())}
        >
          <p>
            Perch forgets the usual rates and learns them from what happens next, which takes a
            working day. Events and past spikes are kept.
          </p>
        </FormDialog>
      )}
    </section>
  )
}
