import type { Feature } from '#electron/monitor/feature'
import { policyHandlers } from './handlers'

export const policyFeature = { handlers: policyHandlers } satisfies Feature

export { knownFolders } from './known-projects'
