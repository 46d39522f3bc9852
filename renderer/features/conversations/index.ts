export { ScanConversations, useConversations } from './ScanConversations'
