import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import type { Workspace } from '../workspace'
import type { Runner } from './runner'

export function conversationHandlers(
  _workspace: Workspace,
  _runner: Runner,
): Handlers<MethodsOf<'conversations'>> {
  return {}
}
