import { BellRing } from 'lucide-react'
import { useState, type MouseEvent } from 'react'
import type { Lane, Overview } from '#shared/api/events'
import { SEVERITIES } from '#shared/events/vocabulary'
import { plural } from '#shared/util/plural'
import { agentLabel } from '../../ui/agent-label'
import { AgentName } from '../../ui/AgentName'
import { timeSpan } from '../../ui/time'
import { bucketUnder, zoomInto } from './Brush'
import { setView, toggleAgent, useLiveView } from './view'

/** A mark for each bucket with events, in one path for each severity. The worse its worst event, the taller it is. */
function Marks({ lane, overview }: { lane: Lane; overview: Overview }) {
  const { start, bucketMs } = overview
  const { counts, worst } = lane
  const [pointed, setPointed] = useState(0)
  const outlines = SEVERITIES.map(() => '')
  counts.forEach((count, bucket) => {
    const height = 15 - worst[bucket]! * 3
    if (count > 0)
      outlines[worst[bucket]!] += `M${bucket + 0.12} ${10 - height / 2}h.76v${height}h-.76z`
  })
  const span = timeSpan(start + pointed * bucketMs, start + (pointed + 1) * bucketMs)
  const title = `${span}: ${plural(counts[pointed] ?? 0, 'event')}, worst ${SEVERITIES[worst[pointed] ?? 0]}`

  function zoom(event: MouseEvent): void {
    const bucket = bucketUnder(event, counts.length)
    if (!counts[bucket]) return
    setView({ agents: [lane.agent] })
    zoomInto(overview, bucket, bucket)
  }

  return (
    <svg
      className="lane-marks"
      viewBox={`0 0 ${counts.length} 20`}
      preserveAspectRatio="none"
      aria-hidden
      onPointerMove={(event) => setPointed(bucketUnder(event, counts.length))}
      onClick={zoom}
    >
      <g>
        <title>{title}</title>
        {SEVERITIES.map(
          (severity, rank) =>
            outlines[rank] && <path key={severity} data-severity={severity} d={outlines[rank]} />,
        )}
      </g>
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
