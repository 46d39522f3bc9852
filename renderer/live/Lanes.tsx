import { BellRing } from 'lucide-react'
import type { Lane, Overview } from '#shared/api/events'
import { SEVERITIES } from '#shared/events/vocabulary'
import { plural } from '#shared/text/plural'
import { agentLabel } from '../common/agent-label'
import { AgentName } from '../common/AgentName'
import { timeSpan } from '../common/time'
import { zoomInto } from './Brush'
import { setView, toggleAgent, useLiveView } from './view'

/** A mark for each bucket with events. The worse its worst event, the taller it is. */
function Marks({ lane, overview }: { lane: Lane; overview: Overview }) {
  const { start, bucketMs } = overview
  return (
    <svg
      className="lane-marks"
      viewBox={`0 0 ${lane.counts.length} 20`}
      preserveAspectRatio="none"
      aria-hidden
    >
      {lane.counts.map((count, bucket) => {
        if (count === 0) return null
        const rank = lane.worst[bucket]!
        const height = 15 - rank * 3
        return (
          <rect
            key={bucket}
            data-severity={SEVERITIES[rank]}
            x={bucket + 0.12}
            y={10 - height / 2}
            width={0.76}
            height={height}
            onPointerEnter={({ currentTarget }) => {
              const span = timeSpan(start + bucket * bucketMs, start + (bucket + 1) * bucketMs)
              currentTarget.firstElementChild!.textContent = `${span}: ${plural(count, 'event')}, worst ${SEVERITIES[rank]}`
            }}
            onClick={() => {
              setView({ agents: [lane.agent] })
              zoomInto(overview, bucket, bucket)
            }}
          >
            <title />
          </rect>
        )
      })}
    </svg>
  )
}

export function Lanes({ overview }: { overview: Overview }) {
  const chosen = useLiveView(({ agents }) => agents)
  const unlisted = overview.agentCount - overview.lanes.filter(({ agent }) => agent !== '').length
  return (
    <ul className="lanes" aria-label="Timeline by agent">
      {overview.lanes.map((lane) => (
        <li key={lane.agent} className="timeline-row">
          <button
            type="button"
            className="chart-row"
            aria-pressed={chosen.includes(lane.agent)}
            onClick={() => toggleAgent(lane.agent)}
          >
            <AgentName isBrief name={agentLabel(lane.agent, overview.agentNames)} />
            <span className="visually-hidden">, {plural(lane.count, 'event')}</span>
            {lane.openAlerts > 0 && (
              <span
                className="toned push-right row"
                data-severity="critical"
                role="img"
                aria-label={plural(lane.openAlerts, 'open alert')}
                title={plural(lane.openAlerts, 'open alert')}
              >
                <BellRing aria-hidden />
              </span>
            )}
          </button>
          <Marks lane={lane} overview={overview} />
        </li>
      ))}
      {overview.lanes.length === 0 && <li className="lanes-note">No agent in this view.</li>}
      {unlisted > 0 && (
        <li className="lanes-note">
          And {plural(unlisted, 'agent')} active earlier. Press / to find one.
        </li>
      )}
    </ul>
  )
}
