import type { Feature } from '#electron/monitor/feature'
import { sessionHandlers } from './handlers'

export { sessionOverview } from './overview'
export { sessionSteps, stepsAround } from './steps'

export const sessionsFeature = { handlers: sessionHandlers } satisfies Feature
