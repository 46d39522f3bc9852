import './tripwires.css'
import { Check, Siren } from 'lucide-react'
import { UNMISSABLE_RULES } from '#shared/events/alerts'
import { ruleTitle } from '#shared/events/explain'
import { plural } from '#shared/util/plural'
import { call } from '../../api/client'
import { useCustomQuery } from '../../api/query'
import { agentLabel } from '../../ui/agent-label'
import { CompactButton } from '../../ui/CompactButton'
import { shortTime } from '../../ui/time'
import { acknowledge } from '../../ui/events/acknowledge'

const OPEN_TRIPS = { rules: UNMISSABLE_RULES, alertsOnly: true, acknowledged: false }

async function loadTrips() {
  const { groups, agentNames, upToId } = await call('events.feed', { filter: OPEN_TRIPS, limit: 1 })
  const [group] = groups
  if (!group) return null
  const { count } = await call('events.count', { filter: OPEN_TRIPS })
  return {
    group,
    agentNames,
    others: count - group.count,
    filter: { ...OPEN_TRIPS, group: group.key, upToId },
  }
}

/** Stays until the trip is acknowledged, whatever the range and filters are. */
export function TripBanner({ onReview }: { onReview: () => void }) {
  const { data } = useCustomQuery(['trips'], loadTrips)
  if (!data) return null
  const {
    group: { latest },
    agentNames,
    others,
    filter,
  } = data
  const who = latest.agent ? `${agentLabel(latest.agent, agentNames)}, ` : ''
  return (
    <section className="trip-banner" data-severity={latest.severity} aria-label="Open trip">
      <Siren aria-hidden />
      <div className="card-text" role="alert">
        <strong className="clip">
          {ruleTitle(latest.rule)}
          {others > 0 && `, and ${plural(others, 'more trip')}`}
        </strong>
        <span className="clip small">
          {who}
          {shortTime(Date.parse(latest.time))}: {latest.detail}
        </span>
      </div>
      <button type="button" className="button" onClick={onReview}>
        Review
      </button>
      <CompactButton
        icon={Check}
        label="Acknowledge"
        aria-label="Acknowledge this trip"
        onClick={() => acknowledge({ filter })}
      />
    </section>
  )
}
