import type { Feature } from '#electron/monitor/feature'
import { beginRebuild } from './rebuild'

// The monitor runs this feature's task itself, since all other tasks wait for it.
export const recoveryFeature = { onOpen: beginRebuild } satisfies Feature

export { settleFutureTimes } from './future-times'
export { finishRebuild, rebuildNotice } from './rebuild'
export { DatabaseMaintenance } from './maintenance'
