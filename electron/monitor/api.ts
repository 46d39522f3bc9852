import { dispatcherFor, type Dispatch, type Handlers } from '#shared/api/dispatch'
import { haltHandlers } from '../host/halt-handlers'
import { agentHandlers } from './features/agents/handlers'
import { eventHandlers } from './features/live/handlers'
import { policyHandlers } from './features/policy/handlers'
import { protectionHandlers } from './features/protection/handlers'
import type { Runner } from './runner'
import { sourceHandlers } from './features/sources/handlers'
import { statusHandlers } from './features/status/handlers'
import { tripwireHandlers } from './features/tripwires/handlers'
import type { Workspace } from './workspace'
import { spikeHandlers } from './features/spikes/handlers'
import { alertHandlers } from './features/alerts/handlers'
import { exportHandlers } from './features/export/handlers'
import { archiveHandlers } from './features/retention/handlers'
import { historyHandlers } from './features/history/handlers'
import { leakHandlers } from './features/leaks/handlers'
import { ruleHandlers } from './features/rules/handlers'
import { conversationHandlers } from './features/conversations/handlers'
import { reviewHandlers } from './features/review/handlers'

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
