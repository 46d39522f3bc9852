export { AddSource } from './AddSource'
export { SourcesSection } from './SourcesSection'
export { SourceState } from './SourceState'
export { WatchStatus } from './WatchStatus'
