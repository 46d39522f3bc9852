import './charts.css'
import { memo } from 'react'
import type { Overview } from '#shared/api/events'
import { SEVERITIES } from '#shared/util/severity'
import { formatCount } from '#shared/util/plural'
import { Histogram } from '../../ui/charts/lazy'
import { useThrottled } from '../../ui/charts/use-throttled'
import { SeverityMark } from '../../ui/SeverityMark'
import { useSpikeMarks, useUsualRange, UsualRangeLegend } from '../spikes'
import { Totals } from './Totals'
import { Lanes } from './Lanes'
import { TopRules } from './TopRules'
import { toggleSeverity, useLiveView, zoomLive } from './view'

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
  const rules = useLiveView((view) => view.rules)
  const agents = useLiveView((view) => view.agents)
  const hasOtherFilters = useLiveView(
    (view) => view.onlyOpenAlerts || view.severities.length + view.agents.length > 0,
  )
  const usualRange = useUsualRange(overview, rules, hasOtherFilters)
  const marks = useSpikeMarks(overview, agents)
  return (
    <div className="charts">
      <section className="timeline" aria-labelledby="timeline-title">
        <div className="chart-title">
          <h2 id="timeline-title">Violations over time</h2>
          <UsualRangeLegend {...usualRange} />
          <span className="faint small chart-hint">Click or drag to zoom</span>
        </div>
        <div className="timeline-row timeline-plot">
          <div className="timeline-labels">
            <Legend counts={overview.bySeverity} />
            <h3 className="lanes-title">
              By agent{' '}
              {overview.lanes.length > 4 && (
                <span className="faint">· {overview.lanes.length}, scroll for all</span>
              )}
            </h3>
          </div>
          <Histogram
            overview={overview}
            band={usualRange.band}
            marks={marks}
            onZoom={(first, last) => zoomLive(overview, first, last)}
          />
        </div>
        <Lanes overview={overview} />
      </section>
      <TopRules rules={overview.rules} hasEvents={overview.total > 0} />
    </div>
  )
})

export const Charts = memo(function Charts({ overview }: { overview: Overview }) {
  const drawn = useThrottled(overview, useLiveView())
  return (
    <>
      <Totals overview={overview} />
      <Plots overview={drawn} />
    </>
  )
})
