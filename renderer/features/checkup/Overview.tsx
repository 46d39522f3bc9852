import type { CheckupReport, Tally } from '#shared/features/checkup/api'
import {
  BY_TEXT_ALONE,
  headline,
  policyName,
  stopsIn,
  tallyInWords,
} from '#shared/features/checkup/words'
import { PRESETS, type Preset } from '#shared/guard/risk-policy'
import { formatCount, plural } from '#shared/util/plural'
import { showScreen } from '../../ui/navigation'
import { ErrorMessage } from '../../ui/Placeholder'
import { previewPreset } from './view'

function PolicyCard(props: { preset: Preset | null; tally: Tally; isShown: boolean }) {
  const { preset, tally, isShown } = props
  const stops = stopsIn(tally)
  return (
    <button
      type="button"
      className="card checkup-policy"
      aria-pressed={isShown}
      onClick={() => previewPreset(preset)}
    >
      <strong>{policyName(preset)}</strong>
      <span>
        <span className="checkup-figure">{formatCount(stops)}</span>{' '}
        {stops === 1 ? 'interruption' : 'interruptions'}
      </span>
      <span className="small faint">{tallyInWords(tally)}</span>
    </button>
  )
}

export function Overview({ report, isRunning }: { report: CheckupReport; isRunning: boolean }) {
  const { lastRun, calls, preset, presets, ownPolicy } = report
  const gap = lastRun?.isOutdated
    ? 'The rules have changed since this check-up.'
    : !lastRun?.isComplete && 'This check-up did not read every session.'
  return (
    <section>
      <h2 className="checkup-headline">{headline(report)}</h2>
      <p>
        That is out of {plural(calls, 'call')}. {BY_TEXT_ALONE}
      </p>
      {gap && !isRunning && <ErrorMessage>{gap} Run it again for the whole picture.</ErrorMessage>}
      <div className="checkup-policies" role="group" aria-label="Judge by">
        {PRESETS.map((name) => (
          <PolicyCard key={name} preset={name} tally={presets[name]} isShown={name === preset} />
        ))}
        {ownPolicy && <PolicyCard preset={null} tally={ownPolicy} isShown={preset === null} />}
      </div>
      <p>
        These cards only change the list below.{' '}
        <button type="button" className="link" onClick={() => showScreen('policy')}>
          Choose a preset in Policy
        </button>
      </p>
    </section>
  )
}
