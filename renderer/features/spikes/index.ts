export { SpikeAgents } from './SpikeAgents'
export { SpikesSection } from './SpikesSection'
