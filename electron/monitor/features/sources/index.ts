import type { Feature } from '#electron/monitor/feature'
import { sourceHandlers } from './handlers'

export const sourcesFeature = { handlers: sourceHandlers } satisfies Feature
