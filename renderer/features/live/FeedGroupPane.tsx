import type { FeedGroup } from '#shared/api/events'
import { useApiQuery } from '../../api/query'
import { Pane } from '../../ui/Pane'
import { SeverityMark } from '../../ui/SeverityMark'
import { useKeys } from '../../ui/use-keys'
import { reopen } from '../../ui/events/acknowledge'
import { EventFacts, EventExplanation } from './EventDetails'
import { AcknowledgeFooter } from '../../ui/events/AcknowledgeFooter'
import { Occurrences } from './Occurrences'
import type { FeedController, FeedPage } from './use-feed'
import { groupSubject, useNoteOn } from '../../ui/events/notes'

interface Props {
  group: FeedGroup
  page: FeedPage
  feed: FeedController
}

export function FeedGroupPane({ group, page, feed }: Props) {
  const { latest, count, unacknowledged } = group
  const filter = { ...page.filter, group: group.key }
  const note = useNoteOn(groupSubject(group))
  const { data } = useApiQuery('events.get', { id: latest.id })
  useKeys({ a: () => feed.acknowledge(group) })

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
        <EventExplanation event={latest} />
        <EventFacts event={latest} />
        {count > 1 && <Occurrences filter={filter} count={count} note={note} />}
      </div>
      <AcknowledgeFooter
        unacknowledged={unacknowledged}
        acknowledgement={data?.acknowledgement}
        subject={groupSubject(group)}
        onAcknowledge={() => feed.acknowledge(group)}
        onReopen={() => reopen({ filter })}
      />
    </Pane>
  )
}
