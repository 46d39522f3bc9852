import type { Feature } from '#electron/monitor/feature'
import { alertHandlers } from './handlers'

export const alertsFeature = { handlers: alertHandlers } satisfies Feature

export { readAlertSettings } from './alert-settings'
