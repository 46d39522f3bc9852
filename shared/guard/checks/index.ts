import { allowlistChecks } from './allowlist'
import type { Check } from './check'
import { placeholderWrite, watchedEdit } from './files'
import { ownRule } from './own-rules'
import { repositoryPolicyEdit } from './repository-policy'
import { remoteDataLossChecks } from './remote-data-loss'
import { localDataLossChecks } from './local-data-loss'
import { selfProtection, settingsEdit } from './self-protection'
import { tripwireChecks } from './tripwires'
import { unreadableCommand } from './unreadable'

/** In order: when several refuse a call, the agent hears the first one's reason. */
export const CHECKS: Check[] = [
  ...tripwireChecks,
  selfProtection,
  settingsEdit,
  watchedEdit,
  placeholderWrite,
  ...allowlistChecks,
  ...localDataLossChecks,
  ownRule,
  repositoryPolicyEdit,
  ...remoteDataLossChecks,
  unreadableCommand,
]
