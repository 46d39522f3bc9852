import type { Feature } from '#electron/monitor/feature'
import { auditHandlers } from './handlers'

export const auditFeature = { handlers: auditHandlers } satisfies Feature

export { faultInWords, unlistedInWords } from './faults'
export { verdictInWords } from './verdict-words'
export { verifyHistory } from './verify'
export { verifyFile } from './verify-file'
