import './history.css'
import { History } from 'lucide-react'
import type { Status } from '#shared/features/status/api'
import { Placeholder } from '../../ui/Placeholder'
import { Segmented } from '../../ui/Segmented'
import { showEvent, useNavigation } from '../../ui/navigation'
import { AuditTrail, VerifyButton } from '../audit'
import { CallBrowser } from './CallBrowser'
import { EventBrowser } from './EventBrowser'
import { EventPane } from './EventPane'
import { OpenLog } from './OpenLog'
import { historyTab } from './view'

const TABS = [
  { value: 'events', label: 'Events' },
  { value: 'calls', label: 'Tool calls' },
  { value: 'audit', label: 'Audit trail' },
] as const

export function HistoryScreen({ status }: { status: Status }) {
  const tab = historyTab.useValue()
  const event = useNavigation((state) => state.event)
  const isEmpty = tab === 'events' && status.events === 0
  return (
    <div className="split">
      <div className="split-main">
        <div className="screen-bar">
          <h1>History</h1>
          <Segmented
            label="What to browse"
            options={TABS}
            value={tab}
            onChange={historyTab.choose}
          />
          <span className="push-right" />
          {!isEmpty && <OpenLog />}
          <VerifyButton />
        </div>
        {isEmpty ? (
          <Placeholder icon={History} title="No history yet">
            <p>
              Everything that Perch records can be searched here. To start with the past, open or
              drop an old log.
            </p>
            <OpenLog isPrimary />
          </Placeholder>
        ) : tab === 'events' ? (
          <EventBrowser />
        ) : tab === 'calls' ? (
          <CallBrowser />
        ) : (
          <AuditTrail />
        )}
      </div>
      {event !== null && <EventPane key={event} id={event} onClose={() => showEvent(null)} />}
    </div>
  )
}
