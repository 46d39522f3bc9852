import type { EventFilter } from '#shared/api/events'
import { formatCount } from '#shared/util/plural'
import { useApiQuery } from '../../api/query'
import { fullTime } from '../../ui/time'
import { acknowledge, reopen } from '../../ui/events/acknowledge'

const MAX_LISTED = 50

export function Occurrences({
  filter,
  count,
  note,
}: {
  filter: EventFilter
  count: number
  note: string
}) {
  const { data: events = [] } = useApiQuery('events.list', { filter, limit: MAX_LISTED })
  return (
    <section>
      <h3>
        {formatCount(count)} times{count > MAX_LISTED && `, the latest ${MAX_LISTED} listed`}
      </h3>
      <ul className="occurrences" aria-label="Occurrences">
        {events.map(({ id, time, acknowledged }) => (
          <li key={id} className="row">
            <span className={acknowledged ? 'number faint' : 'number'}>
              {fullTime(Date.parse(time))}
            </span>
            <button
              type="button"
              className="button quiet push-right"
              onClick={() =>
                acknowledged ? reopen({ ids: [id] }) : acknowledge({ ids: [id] }, note)
              }
            >
              {acknowledged ? 'Reopen' : 'Acknowledge'}
            </button>
          </li>
        ))}
      </ul>
    </section>
  )
}
