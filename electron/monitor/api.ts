import { dispatcherFor, type Dispatch } from '#shared/api/dispatch'
import { FEATURES } from './features'
import type { Runner } from './runner'
import type { Workspace } from './workspace'
import { logUnexpected } from '../platform/errors'

export function createApi(workspace: Workspace, runner: Runner): Dispatch {
  const handlers = runner.jobs.handlers()
  for (const feature of FEATURES) Object.assign(handlers, feature.handlers?.(workspace, runner))
  return dispatcherFor(handlers, logUnexpected)
}
