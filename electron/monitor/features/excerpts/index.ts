import type { Feature } from '#electron/monitor/feature'
import { excerptHandlers } from './handlers'

export const excerptsFeature = { handlers: excerptHandlers } satisfies Feature
