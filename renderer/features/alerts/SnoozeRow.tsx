import type { Snooze } from '#shared/features/alerts/api'
import { call } from '../../api/client'
import { formatTime, formatDate } from '../../ui/time'
import { attempt } from '../../ui/Toast'

export function SnoozeRow({ snooze: { target, name, until } }: { snooze: Snooze }) {
  return (
    <li className="card-row setting snooze-row">
      <span className="card-text">
        <span className="clip" title={name}>
          {name}
        </span>
        <span className="small faint">
          {'rule' in target ? 'Rule' : 'Agent'} snoozed until{' '}
          <time>{`${formatDate(until)}, ${formatTime(until)}`}</time>
        </span>
      </span>
      <button
        type="button"
        className="button"
        aria-label={`End snooze: ${name}`}
        onClick={() => attempt('end the snooze', () => call('alerts.endSnooze', { target }))}
      >
        End snooze
      </button>
    </li>
  )
}
