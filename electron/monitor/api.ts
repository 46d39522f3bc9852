import { dispatcherFor, type Dispatch, type Handlers } from '#shared/api/dispatch'
import { haltHandlers } from '../guard/control/halt-handlers'
import { agentHandlers } from './handlers/agents'
import { eventHandlers } from './handlers/events'
import { policyHandlers } from './handlers/policy'
import { protectionHandlers } from './handlers/protection'
import type { Runner } from './handlers/runner'
import { sourceHandlers } from './handlers/sources'
import { statusHandlers } from './handlers/status'
import { tripwireHandlers } from './handlers/tripwires'
import type { Workspace } from './workspace'
import { spikeHandlers } from './handlers/spikes'
import { alertHandlers } from './handlers/alerts'
import { exportHandlers } from './handlers/export'
import { archiveHandlers } from './handlers/archive'
import { historyHandlers } from './handlers/history'
import { leakHandlers } from './handlers/leaks'
import { ruleHandlers } from './handlers/rules'
import { conversationHandlers } from './handlers/conversations'
import { reviewHandlers } from './handlers/review'

export function createApi(workspace: Workspace, runner: Runner): Dispatch {
  const handlers: Handlers = {
    ...statusHandlers(workspace, runner),
    ...eventHandlers(workspace, runner),
    ...sourceHandlers(workspace, runner),
    ...agentHandlers(workspace, runner),
    ...haltHandlers(workspace.env),
    ...tripwireHandlers(workspace, runner),
    ...policyHandlers(workspace),
    ...protectionHandlers(workspace),
    ...reviewHandlers(workspace, runner),
    ...conversationHandlers(workspace, runner),
    ...ruleHandlers(workspace, runner),
    ...leakHandlers(workspace, runner),
    ...runner.jobs.handlers(),
    ...historyHandlers(workspace, runner),
    ...archiveHandlers(workspace, runner),
    ...exportHandlers(workspace, runner),
    ...alertHandlers(workspace, runner),
    ...spikeHandlers(workspace, runner),
  }
  return dispatcherFor(handlers)
}
