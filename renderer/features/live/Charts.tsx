import './charts.css'
import { memo } from 'react'
import type { Overview } from '#shared/api/events'
import { SEVERITIES } from '#shared/events/vocabulary'
import { formatCount } from '#shared/util/plural'
import { SeverityMark } from '../../ui/SeverityMark'
import { BandKey, SpikeMarks, useBand } from './Expected'
import { Headline } from './Headline'
import { Histogram } from './Histogram'
import { Lanes } from './Lanes'
import { TimeTicks } from './TimeTicks'
import { TopRules } from './TopRules'
import { toggleSeverity, useLiveView } from './view'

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

export const Charts = memo(function Charts({ overview }: { overview: Overview }) {
  const expected = useBand(overview)
  return (
    <>
      <Headline overview={overview} />
      <div className="charts">
        <section className="timeline" aria-labelledby="timeline-title">
          <div className="chart-title">
            <h2 id="timeline-title">Violations over time</h2>
            <BandKey {...expected} />
            <span className="faint small">Click or drag to zoom</span>
          </div>
          <div className="timeline-row">
            <Legend counts={overview.bySeverity} />
            <Histogram overview={overview} band={expected.band}>
              <SpikeMarks overview={overview} />
            </Histogram>
          </div>
          <div className="timeline-row">
            <h3 className="lanes-title">By agent</h3>
            <TimeTicks overview={overview} />
          </div>
          <Lanes overview={overview} />
        </section>
        <TopRules rules={overview.rules} />
      </div>
    </>
  )
})
