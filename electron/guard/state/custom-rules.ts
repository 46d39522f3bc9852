import type { CustomRule } from '#shared/detect/custom'

export function loadCustomRules(_home: string): CustomRule[] {
  return []
}
