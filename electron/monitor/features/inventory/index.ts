import type { Feature } from '#electron/monitor/feature'
import { inventoryHandlers } from './handlers'

export const inventoryFeature = { handlers: inventoryHandlers } satisfies Feature
