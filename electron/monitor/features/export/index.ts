import type { Feature } from '#electron/monitor/feature'
import { exportHandlers } from './handlers'
import { removeLeftDrafts } from './drafts'

export const exportFeature = {
  handlers: exportHandlers,
  onOpen: removeLeftDrafts,
} satisfies Feature

export { checkedDestination, suggestedStem } from './destination'
export { exportToFile, streamExport, type ExportRequest } from './export'
export { FileSink } from './file-sink'
export { follow } from './follow'
export { StdoutSink, writeOut } from './stdout-sink'
