import type { Feature } from '#electron/monitor/feature'
import { protectionHandlers } from './handlers'
import { WarmGuard } from './warm-guard'

export const protectionFeature = { handlers: protectionHandlers, task: WarmGuard } satisfies Feature
