import './audit.css'
import { ScrollText } from 'lucide-react'
import { useState } from 'react'
import { AUDIT_TOPICS } from '#shared/features/audit/api'
import { formatCount } from '#shared/util/plural'
import { useApiQuery } from '../../api/query'
import { originLabel } from '#shared/events/origins'
import { Pending, Placeholder } from '../../ui/Placeholder'
import { Segmented } from '../../ui/Segmented'
import { fullTime } from '../../ui/time'
import { showEvent } from '../../ui/navigation'
import { choiceInAddress } from '../../ui/address-bar'

const PAGE = 100
const TOPICS = [
  { value: 'all', label: 'All' },
  { value: 'alerts', label: 'Alerts' },
  { value: 'agents', label: 'Halts' },
  { value: 'settings', label: 'Settings' },
  { value: 'data', label: 'Data' },
] as const

const topicChoice = choiceInAddress('history', 'topic', ['all', ...AUDIT_TOPICS])

export function AuditTrail() {
  const chosen = topicChoice.useValue()
  const topic = chosen === 'all' ? undefined : chosen
  const [place, setPlace] = useState({ topic, offset: 0 })
  const offset = place.topic === topic ? place.offset : 0
  const { data, error } = useApiQuery('history.audit', { topic, offset, limit: PAGE })
  const total = data?.total ?? 0
  const turn = (label: string, to: number) => (
    <button
      type="button"
      className="button"
      disabled={to < 0 || to >= total}
      onClick={() => setPlace({ topic, offset: to })}
    >
      {label}
    </button>
  )
  return (
    <>
      <div className="feed-bar">
        <Segmented
          label="Actions to list"
          options={TOPICS}
          value={chosen}
          onChange={topicChoice.choose}
        />
        {(total > PAGE || offset > 0) && (
          <>
            <span className="push-right faint number">
              {formatCount(offset + 1)}–{formatCount(Math.min(total, offset + PAGE))} of{' '}
              {formatCount(total)}
            </span>
            {turn('Newer', offset - PAGE)}
            {turn('Older', offset + PAGE)}
          </>
        )}
      </div>
      {!data ? (
        <Pending what="the audit trail" error={error} />
      ) : total === 0 ? (
        <Placeholder icon={ScrollText} title="Nothing recorded yet">
          <p>
            Each acknowledgement, halt, install and change of policy or tripwires is listed here,
            with when and from where.
          </p>
        </Placeholder>
      ) : (
        <ul key={offset} className="audit" aria-label="Audit trail" tabIndex={0}>
          {data.entries.map(({ id, time, text, origin, note, event }) => (
            <li key={id}>
              <time className="faint number" dateTime={time}>
                {fullTime(Date.parse(time))}
              </time>
              <div>
                {event ? (
                  <button type="button" className="link" onClick={() => showEvent(event)}>
                    {text}
                  </button>
                ) : (
                  text
                )}
                {note && <q className="faint">{note}</q>}
              </div>
              <span className="faint">{originLabel(origin)}</span>
            </li>
          ))}
        </ul>
      )}
    </>
  )
}
