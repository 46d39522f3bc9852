import './alerts.css'
import { useState } from 'react'
import { covers, SNOOZE_SCOPE } from '#shared/features/alerts/snoozes'
import type { SnoozeTarget } from '#shared/features/alerts/api'
import type { PerchEvent } from '#shared/api/events'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#shared/util/time'
import { SnoozeRow } from './SnoozeRow'
import { call } from '../../api/client'
import { useApiQuery } from '../../api/query'
import { attempt } from '../../ui/Toast'

const LENGTHS = [
  ['15 minutes', 15 * MINUTE_MS],
  ['1 hour', HOUR_MS],
  ['8 hours', 8 * HOUR_MS],
  ['1 day', DAY_MS],
  ['1 week', 7 * DAY_MS],
] as const

export function Snooze({ event }: { event: PerchEvent }) {
  const { data } = useApiQuery('alerts.settings', {})
  const [forMs, setForMs] = useState(HOUR_MS)
  if (!data || !event.alert) return null
  const snoozes = data.snoozes.filter(({ target }) => covers(target, event))
  const choice = (label: string, target: SnoozeTarget) => (
    <button
      type="button"
      className="button"
      aria-label={`Snooze ${label.toLowerCase()}`}
      onClick={() => attempt('snooze', () => call('alerts.snooze', { target, forMs }))}
    >
      {label}
    </button>
  )

  return (
    <section className="snooze">
      <h3>Snooze</h3>
      <div className="snooze-choices">
        <select
          className="input"
          aria-label="Snooze for"
          value={forMs}
          onChange={({ target }) => setForMs(Number(target.value))}
        >
          {LENGTHS.map(([label, ms]) => (
            <option key={ms} value={ms}>
              {label}
            </option>
          ))}
        </select>
        {choice('This rule', { rule: event.rule })}
        {event.agent && choice('This agent', { agent: event.agent })}
      </div>
      {snoozes.length > 0 && (
        <ul className="card" aria-label="Snoozes">
          {snoozes.map((snooze) => (
            <SnoozeRow key={JSON.stringify(snooze.target)} snooze={snooze} />
          ))}
        </ul>
      )}
      <p className="small faint">{SNOOZE_SCOPE}</p>
    </section>
  )
}
