export { SpikeAgents } from './SpikeAgents'
export { SpikesSection } from './SpikesSection'
export { useSpikeMarks } from './use-spike-marks'
export { useUsualRange, UsualRangeLegend } from './UsualRange'
