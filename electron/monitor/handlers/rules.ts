import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import type { Workspace } from '../workspace'
import type { Runner } from './runner'

export function ruleHandlers(_workspace: Workspace, _runner: Runner): Handlers<MethodsOf<'rules'>> {
  return {}
}
