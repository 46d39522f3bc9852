import { approvalHandlers } from '#electron/host/approval-handlers'
import type { Feature } from '#electron/monitor/feature'

export const approvalsFeature = { handlers: ({ env }) => approvalHandlers(env) } satisfies Feature
