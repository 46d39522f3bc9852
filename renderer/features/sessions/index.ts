export { EventContext } from './EventContext'
export { RecordingRow } from './RecordingRow'
export { SessionPage } from './SessionPage'
export { StepRow } from './StepRow'
