import { OctagonPause, Play } from 'lucide-react'
import { halt, resumeOnClick } from './halt-actions'
import { useApiQuery } from '../../api/query'

/** The host answers these calls itself, so the button works while the monitor is away. */
export function HaltAll() {
  const { data } = useApiQuery('halts.list', {}, { needsMonitor: false })
  return data?.all ? (
    <div className="halt-all">
      <p role="status">Guarded agents held</p>
      <button type="button" className="button" onClick={resumeOnClick(null)}>
        <Play aria-hidden />
        Resume all
      </button>
    </div>
  ) : (
    <button type="button" className="button primary halt-all" onClick={() => halt(null)}>
      <OctagonPause aria-hidden />
      Halt all
    </button>
  )
}
