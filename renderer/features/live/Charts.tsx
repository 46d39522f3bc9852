import './charts.css'
import { memo } from 'react'
import type { Overview } from '#shared/api/events'
import { SEVERITIES } from '#shared/events/vocabulary'
import { formatCount } from '#shared/util/plural'
import { Histogram } from '../../ui/charts/lazy'
import { useThrottled } from '../../ui/charts/use-throttled'
import { SeverityMark } from '../../ui/SeverityMark'
import { BandKey, useBand, useSpikeMarks } from './Expected'
import { Headline } from './Headline'
import { Lanes } from './Lanes'
import { TopRules } from './TopRules'
import { toggleSeverity, useLiveView, zoomLive } from './view'

/** Recharts draws without yielding, so frequent redraws would keep new rows and clicks waiting. */
const REDRAW_PAUSE_MS = 1000

function Legend({ counts }: { counts: Overview['bySeverity'] }) {
  const chosen = useLiveView(({ severities }) => severities)
  return (
    <div className="legend" role="group" aria-label="Filter by severity">
      {SEVERITIES.map((severity) => (
        <button
          key={severity}
          type="button"
          className="chart-row"
          aria-pressed={chosen.includes(severity)}
          onClick={() => toggleSeverity(severity)}
        >
          <SeverityMark severity={severity} />
          <span className="number faint push-right">
            {chosen.length === 0 || chosen.includes(severity) ? formatCount(counts[severity]) : ''}
          </span>
        </button>
      ))}
    </div>
  )
}

const Plots = memo(function Plots({ overview }: { overview: Overview }) {
  const expected = useBand(overview)
  const marks = useSpikeMarks(overview)
  return (
    <div className="charts">
      <section className="timeline" aria-labelledby="timeline-title">
        <div className="chart-title">
          <h2 id="timeline-title">Violations over time</h2>
          <BandKey {...expected} />
          <span className="faint small">Click or drag to zoom</span>
        </div>
        <div className="timeline-row timeline-plot">
          <div className="timeline-labels">
            <Legend counts={overview.bySeverity} />
            <h3 className="lanes-title">By agent</h3>
          </div>
          <Histogram
            overview={overview}
            band={expected.band}
            marks={marks}
            onZoom={(first, last) => zoomLive(overview, first, last)}
          />
        </div>
        <Lanes overview={overview} />
      </section>
      <TopRules rules={overview.rules} />
    </div>
  )
})

export const Charts = memo(function Charts({ overview }: { overview: Overview }) {
  const drawn = useThrottled(overview, REDRAW_PAUSE_MS, useLiveView())
  return (
    <>
      <Headline overview={overview} />
      <Plots overview={drawn} />
    </>
  )
})
