export { AlertsSection } from './AlertsSection'
export { notifyInBrowser } from './browser-notifications'
export { Snooze } from './Snooze'
