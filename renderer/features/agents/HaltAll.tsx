import { OctagonPause, Play } from 'lucide-react'
import { plural } from '#shared/util/plural'
import { halt, resume } from './halt-actions'
import { useApiQuery } from '../../api/query'

/** The host answers these calls itself, so the button works while the monitor is away. */
export function HaltAll() {
  const { data } = useApiQuery('halts.list', {}, { needsMonitor: false })
  const { all = null, held = 0, exempt = 0 } = data ?? {}
  return (
    <div className="halt-all">
      {(all || held > 0) && (
        <p role="status">
          {held > 0 ? plural(held, 'agent') : 'No running agent'} held
          {all && <span className="small faint">New agents are held too</span>}
        </p>
      )}
      {all && (
        <button type="button" className="button" onClick={() => resume(null)}>
          <Play aria-hidden />
          Resume all
        </button>
      )}
      {(!all || exempt > 0) && (
        <button type="button" className="button primary" onClick={() => halt(null)}>
          <OctagonPause aria-hidden />
          Halt all
        </button>
      )}
    </div>
  )
}
