export { DropZone } from './DropZone'
export { HistoryScreen } from './HistoryScreen'
export { EventPane } from './EventPane'
export { searchHistoryFor } from './view'
