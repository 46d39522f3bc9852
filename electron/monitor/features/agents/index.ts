import type { Feature } from '#electron/monitor/feature'
import { agentHandlers } from './handlers'

export const agentsFeature = { handlers: agentHandlers } satisfies Feature
