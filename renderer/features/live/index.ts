export { EventExplanation, EventFacts } from './EventDetails'
export { LiveScreen } from './LiveScreen'
export { showOpenAlerts } from './view'
export { toggleCharts } from './fold'
