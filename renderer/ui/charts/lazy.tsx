import './charts.css'
import { lazy, Suspense, type ComponentType } from 'react'
import type * as Plots from './plots'

const Missing = () => <span className="chart-note">Reload to see this chart.</span>

/** Recharts is a large script, so the first screen is drawn without waiting for it. */
function lazyPlot<Props extends object>(pick: (plots: typeof Plots) => ComponentType<Props>) {
  const Plot = lazy<ComponentType<Props>>(async () => ({
    default: await import('./plots').then(pick, () => Missing),
  }))
  return (props: Props) => (
    <Suspense>
      <Plot {...props} />
    </Suspense>
  )
}

export const Histogram = lazyPlot((plots) => plots.Histogram)
export const LaneMarks = lazyPlot((plots) => plots.LaneMarks)
export const RowBars = lazyPlot((plots) => plots.RowBars)
export const Sparkline = lazyPlot((plots) => plots.Sparkline)
export const Trend = lazyPlot((plots) => plots.Trend)
