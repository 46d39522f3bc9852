import type { Feature } from '#electron/monitor/feature'
import { reportHandlers } from './handlers'

export const reportFeature = { handlers: reportHandlers } satisfies Feature
