import { privilegedContainer, unguardedAgent } from './escapes'
import { gitHook } from './git-hooks'
import { privilegeChecks } from './privilege'
import { startupChecks } from './startup'
import { tracesErased } from './traces'

export const persistenceChecks = [
  ...startupChecks,
  ...privilegeChecks,
  gitHook,
  privilegedContainer,
  unguardedAgent,
  tracesErased,
]
