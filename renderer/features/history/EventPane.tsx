import { useApiQuery } from '../../api/query'
import { Pane } from '../../ui/Pane'
import { ErrorMessage } from '../../ui/Placeholder'
import { SeverityMark } from '../../ui/SeverityMark'
import { useKeys } from '../../ui/use-keys'
import { acknowledgeEvent, reopen } from '../../ui/events/acknowledge'
import { AcknowledgeFooter } from '../../ui/events/AcknowledgeFooter'
import { EventExplanation, EventFacts } from '../live'

export function EventPane({ id, onClose }: { id: number; onClose: () => void }) {
  const { data, error } = useApiQuery('events.get', { id })
  const event = data?.event
  const selection = { ids: [id] }
  useKeys({ a: () => acknowledgeEvent(id), Escape: onClose })
  const heading = event && (
    <>
      <SeverityMark severity={event.severity} />
      {event.alert && !event.acknowledged && <span className="tag solid">Alert</span>}
    </>
  )
  return (
    <Pane label="Event details" heading={heading} onClose={onClose}>
      <div className="detail-body" tabIndex={0} role="group" aria-label="Explanation">
        {error && <ErrorMessage>{error}</ErrorMessage>}
        {event && <EventExplanation event={event} />}
        {event && <EventFacts event={event} />}
      </div>
      {data && (
        <AcknowledgeFooter
          unacknowledged={+!data.event.acknowledged}
          acknowledgement={data.acknowledgement}
          subject={String(id)}
          onAcknowledge={() => acknowledgeEvent(id)}
          onReopen={() => reopen(selection)}
        />
      )}
    </Pane>
  )
}
