import type { Feature } from '#electron/monitor/feature'
import { statusHandlers } from './handlers'

export const statusFeature = { handlers: statusHandlers } satisfies Feature

export { lifetimeStats } from './stats'
