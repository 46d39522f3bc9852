import type { Feature } from '#electron/monitor/feature'
import { tripwireHandlers } from './handlers'
import { IntegrityChecks } from './integrity'

export const tripwiresFeature = {
  handlers: tripwireHandlers,
  task: IntegrityChecks,
} satisfies Feature

export { acceptFiles } from './file-watch'
export { IntegrityChecks } from './integrity'
