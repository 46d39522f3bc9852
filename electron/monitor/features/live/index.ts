import type { Feature } from '#electron/monitor/feature'
import { liveHandlers } from './handlers'

export const liveFeature = { handlers: liveHandlers } satisfies Feature
