import type { Feature } from '#electron/monitor/feature'
import { exportHandlers } from './handlers'

export const exportFeature = { handlers: exportHandlers } satisfies Feature

export { checkedDestination } from './destination'
export { exportToFile, streamExport, type ExportRequest } from './export'
export { FileOutlet } from './file-outlet'
export { follow } from './follow'
export { StdoutOutlet, writeOut } from './stdout-outlet'
