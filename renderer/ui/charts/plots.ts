// Everything that imports Recharts. Screens reach it through lazy.tsx.
export { Histogram } from './Histogram'
export { LaneMarks } from './LaneMarks'
export { RowBars } from './RowBars'
export { Sparkline } from './Sparkline'
export { Trend } from './Trend'
