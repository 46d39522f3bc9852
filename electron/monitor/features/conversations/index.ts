import type { Feature } from '#electron/monitor/feature'
import { conversationHandlers } from './handlers'

export const conversationsFeature = { handlers: conversationHandlers } satisfies Feature

export { scanConversations } from './scan'
export { isFromUser } from './scan-file'
export { scanInWords } from './scan-words'
