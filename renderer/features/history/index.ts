export { DropZone } from './DropZone'
export { HistoryScreen } from './HistoryScreen'
