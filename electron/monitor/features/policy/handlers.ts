import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import { DEFAULT_POLICY } from '#shared/guard/policy'
import { messageOf } from '#shared/util/errors'
import { savePolicy } from '#electron/state/save-policy'
import { loadPolicy } from '#electron/state/policy-file'
import type { Workspace } from '#electron/monitor/workspace'
import { listSeenTools } from './seen-tools'

export function policyHandlers({ env, folder, store }: Workspace): Handlers<MethodsOf<'policy'>> {
  return {
    'policy.get'() {
      const seenTools = listSeenTools(store)
      try {
        return { policy: loadPolicy(folder), problem: null, seenTools }
      } catch (error) {
        return { policy: DEFAULT_POLICY, problem: messageOf(error), seenTools }
      }
    },
    'policy.set': ({ policy }, origin) => savePolicy(env, policy, origin),
  }
}
