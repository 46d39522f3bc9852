import type { Feature } from '#electron/monitor/feature'
import { agentHandlers } from './handlers'

export const agentsFeature = { handlers: agentHandlers } satisfies Feature

export { describeAgents } from './list-agents'
