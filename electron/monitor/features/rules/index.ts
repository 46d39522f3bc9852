import type { Feature } from '#electron/monitor/feature'
import { ruleHandlers } from './handlers'

export const rulesFeature = { handlers: ruleHandlers } satisfies Feature
