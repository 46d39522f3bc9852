import type { Feature } from '#electron/monitor/feature'
import { checkupHandlers } from './handlers'

export const checkupFeature = { handlers: checkupHandlers } satisfies Feature

export { runCheckup } from './run'
