import { REPLAYED_CHECKS } from '#shared/features/checkup/past-calls'
import { hashText } from '#shared/util/hash'
import { VERSION } from '#electron/platform/version'
import { loadCustomRules } from '#electron/state/custom-rules'
import { loadLeakSettings } from '#electron/state/leak-files'
import { loadRiskPolicy } from '#electron/state/risk-policy-file'

/** Changes with whatever decides which rules a call meets. Presets and responses are no part of it. */
export function basisIn(folder: string): number {
  return hashText(
    JSON.stringify([
      VERSION,
      REPLAYED_CHECKS.map(({ id }) => id),
      loadRiskPolicy(folder).rules,
      loadCustomRules(folder),
      loadLeakSettings(folder).silences,
    ]),
  )
}
