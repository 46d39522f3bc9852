import { useState } from 'react'
import type { FeedGroup } from '#shared/api/events'
import { formatCount } from '#shared/text/plural'
import { call } from '../api/client'
import { useQuery } from '../api/use-query'
import { Pane } from '../common/Pane'
import { SeverityMark } from '../common/SeverityMark'
import { reopen } from './acknowledge'
import { AcknowledgedBy, EventFacts, EventStory } from './EventDetails'
import { NoteField } from './NoteField'
import { Occurrences } from './Occurrences'
import type { FeedControl, FeedPage } from './use-feed'

interface Props {
  group: FeedGroup
  page: FeedPage
  feed: FeedControl
}

export function DetailPane({ group, page, feed }: Props) {
  const { latest, count, unacknowledged } = group
  const filter = { ...page.filter, group: group.key }
  const [note, setNote] = useState('')
  const { data } = useQuery(latest.id, () => call('events.get', { id: latest.id }))

  return (
    <Pane
      label="Event details"
      onClose={() => feed.select(undefined)}
      heading={
        <>
          <SeverityMark severity={latest.severity} />
          {group.openAlerts > 0 && <span className="tag solid">Alert</span>}
        </>
      }
    >
      <div className="detail-body" tabIndex={0} role="group" aria-label="Explanation">
        <EventStory event={latest} />
        <EventFacts event={latest} />
        {count > 1 && <Occurrences filter={filter} count={count} note={note} />}
      </div>
      {unacknowledged > 0 ? (
        <form
          className="detail-foot"
          onSubmit={(event) => {
            event.preventDefault()
            feed.acknowledge(group, note)
            setNote('')
          }}
        >
          <NoteField value={note} onChange={setNote} />
          <button type="submit" className="button primary">
            Acknowledge{unacknowledged > 1 && ` ${formatCount(unacknowledged)}`}
            <kbd aria-hidden>a</kbd>
          </button>
        </form>
      ) : (
        <div className="detail-foot">
          <AcknowledgedBy acknowledgement={data?.acknowledgement} />
          <button type="button" className="button push-right" onClick={() => reopen({ filter })}>
            Reopen
          </button>
        </div>
      )}
    </Pane>
  )
}
