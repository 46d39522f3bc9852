import type { Feature } from '#electron/monitor/feature'
import { leakHandlers } from './handlers'

export const leaksFeature = { handlers: leakHandlers } satisfies Feature

export { lifetimeLeaks } from './summary'
export { countToRotate, listCredentials } from './credentials'
