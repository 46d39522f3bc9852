export { ScanConversations, useConversations } from './ScanConversations'
export { SearchedFolders } from './SearchedFolders'
