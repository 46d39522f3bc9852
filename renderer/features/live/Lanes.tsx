import { BellRing } from 'lucide-react'
import { useState } from 'react'
import type { Lane, Overview } from '#shared/api/events'
import { SEVERITIES } from '#shared/util/severity'
import { plural } from '#shared/util/plural'
import { agentLabel } from '../../ui/agent-label'
import { AgentName } from '../../ui/AgentName'
import { bucketUnder, spanInWords } from '../../ui/charts/buckets'
import { LaneMarks } from '../../ui/charts/lazy'
import { TooltipCard, TooltipRow } from '../../ui/charts/TooltipCard'
import { SeverityMark } from '../../ui/SeverityMark'
import { setLiveView, toggleAgent, useLiveView, zoomLive } from './view'

/** The most that the tallest window shows before the list is scrolled. */
const LANES_IN_VIEW = 8

function LaneTooltip({
  overview,
  lane,
  bucket,
}: {
  overview: Overview
  lane: Lane
  bucket: number
}) {
  const count = lane.counts[bucket]
  return (
    <TooltipCard title={spanInWords(overview, bucket)}>
      <span className="faint">{agentLabel(lane.agent, overview.agentNames)}</span>
      <TooltipRow label="Events" value={count ?? 0} />
      {!!count && (
        <TooltipRow
          label="Worst"
          value={<SeverityMark severity={SEVERITIES[lane.worst[bucket]!]!} />}
        />
      )}
    </TooltipCard>
  )
}

export function Lanes({ overview }: { overview: Overview }) {
  const chosen = useLiveView(({ agents }) => agents)
  const unlisted = overview.agentCount - overview.lanes.filter(({ agent }) => agent !== '').length
  const [shown, setShown] = useState(LANES_IN_VIEW)
  const size = overview.buckets.length
  const [pointed, setPointed] = useState<{ row: number; bucket: number; x: number; y: number }>()
  const pointedLane = pointed && overview.lanes[pointed.row]
  const tip = pointedLane && {
    ...pointed,
    content: <LaneTooltip overview={overview} lane={pointedLane} bucket={pointed.bucket} />,
  }

  function zoom({ agent, counts }: Lane, bucket: number): void {
    if (!counts[bucket]) return
    setPointed(undefined)
    setLiveView({ agents: [agent] })
    zoomLive(overview, bucket, bucket)
  }

  return (
    <div className="lanes" onScroll={() => setShown(Infinity)}>
      <div className="lane-rows">
        <ul aria-label="Timeline by agent">
          {overview.lanes.map((lane, row) => (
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
              <div
                className="lane-track"
                data-has-mark={lane === pointedLane && Boolean(lane.counts[pointed!.bucket])}
                onPointerMove={(event) =>
                  setPointed({
                    row,
                    bucket: bucketUnder(event, size),
                    x: event.clientX,
                    y: event.clientY,
                  })
                }
                onPointerLeave={() => setPointed(undefined)}
                onClick={(event) => zoom(lane, bucketUnder(event, size))}
              />
            </li>
          ))}
        </ul>
        {overview.lanes.length > 0 && (
          <div className="chart-backdrop" aria-hidden>
            <LaneMarks lanes={overview.lanes} shown={shown} tip={tip} />
          </div>
        )}
      </div>
      {overview.lanes.length === 0 && <p className="chart-note">No agent in this view.</p>}
      {unlisted > 0 && (
        <p className="chart-note">
          And {plural(unlisted, 'agent')} active earlier. Press / to find one.
        </p>
      )}
    </div>
  )
}
