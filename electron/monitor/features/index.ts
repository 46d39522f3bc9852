import type { Method } from '#shared/api/contract'
import type { MethodsOf } from '#shared/api/dispatch'
import type { Feature } from '../feature'
import { agentsFeature } from './agents'
import { alertsFeature } from './alerts'
import { approvalsFeature } from './approvals'
import { auditFeature } from './audit'
import { checkupFeature } from './checkup'
import { conversationsFeature } from './conversations'
import { excerptsFeature } from './excerpts'
import { exportFeature } from './export'
import { historyFeature } from './history'
import { inventoryFeature } from './inventory'
import { leaksFeature } from './leaks'
import { liveFeature } from './live'
import { policyFeature } from './policy'
import { protectionFeature } from './protection'
import { recoveryFeature } from './recovery'
import { reportFeature } from './report'
import { retentionFeature } from './retention'
import { reviewFeature } from './review'
import { rulesFeature } from './rules'
import { sessionsFeature } from './sessions'
import { setupFeature } from './setup'
import { sourcesFeature } from './sources'
import { spikesFeature } from './spikes'
import { statusFeature } from './status'
import { tripwiresFeature } from './tripwires'

// Tasks run in this order, and the window shows the first problem that one of them reports.
const listed = [
  tripwiresFeature,
  spikesFeature,
  retentionFeature,
  historyFeature,
  reviewFeature,
  protectionFeature,
  agentsFeature,
  alertsFeature,
  approvalsFeature,
  auditFeature,
  checkupFeature,
  conversationsFeature,
  excerptsFeature,
  exportFeature,
  inventoryFeature,
  leaksFeature,
  liveFeature,
  policyFeature,
  recoveryFeature,
  reportFeature,
  rulesFeature,
  sessionsFeature,
  setupFeature,
  sourcesFeature,
  statusFeature,
] as const

type HandledBy<F> = F extends { handlers: (...args: never) => infer Map } ? keyof Map : never
type Unhandled = Exclude<Method, HandledBy<(typeof listed)[number]> | MethodsOf<'jobs'>>

/** The compiler names, as a missing property, each method of the contract that no feature answers. */
export const FEATURES: readonly Feature[] = listed satisfies Record<Unhandled, 'needs a handler'>
