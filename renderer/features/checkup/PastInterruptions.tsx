import './checkup.css'
import { interruptionsInWords } from '#shared/features/checkup/words'
import type { Preset } from '#shared/guard/risk-policy'
import { plural } from '#shared/util/plural'
import { useApiQuery } from '../../api/query'
import { showScreen } from '../../ui/navigation'

const useFigures = () =>
  useApiQuery('checkup.report', { preset: null, limit: 0 }, { pauseMs: 2000 }).data

/** What a preset would have done in the sessions that the last check-up read. */
export function PastInterruptions({ preset }: { preset: Preset }) {
  const report = useFigures()
  if (!report?.calls) return null
  return (
    <span className="small past-interruptions">
      {interruptionsInWords(report.presets[preset], report.calls)}
    </span>
  )
}

export function CheckupOffer() {
  const report = useFigures()
  if (!report) return null
  return (
    <p>
      {report.calls > 0
        ? `These figures are from ${plural(report.sessions, 'saved session')} of all projects, judged by their text alone.`
        : 'Your agents’ saved sessions can show what each preset would have interrupted.'}{' '}
      <button type="button" className="link" onClick={() => showScreen('checkup')}>
        {report.calls > 0 ? 'See the calls' : 'Open the check-up'}
      </button>
    </p>
  )
}
