import { allowlistChecks } from './allowlist'
import type { Check } from './check'
import { credentialSent } from './credential-sent'
import { placeholderWrite, watchedEdit } from './files'
import { forbiddenAddressChecks } from './forbidden-addresses'
import { ownRule } from './own-rules'
import { persistenceChecks } from './persistence'
import { repositoryPolicyEdit } from './repository-policy'
import { remoteDataLossChecks } from './remote-data-loss'
import { localDataLossChecks } from './local-data-loss'
import { secretFileChecks } from './secret-files'
import { selfProtection, settingsEdit } from './self-protection'
import { tripwireChecks } from './tripwires'
import { unreadableCommand } from './unreadable'
import { untrustedCodeChecks } from './untrusted-code'
import { hiddenCharacters, promptInjection } from './injection'
import { sequenceChecks } from './sequences'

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
  ...forbiddenAddressChecks,
  ...secretFileChecks,
  credentialSent,
  ...untrustedCodeChecks,
  ...persistenceChecks,
  ...sequenceChecks,
  unreadableCommand,
  promptInjection,
  hiddenCharacters,
]
