import type { Preset } from './risk-policy'

/** What in the user's policy gave a finding its response. Logs and the database hold these names. */
export const POLICY_SOURCES = [
  'allowlist',
  'fullsend-variable',
  'preset',
  'class',
  'rule',
  'own-rule',
  'repository',
] as const
export type PolicySource = (typeof POLICY_SOURCES)[number]

export interface Setting {
  setBy: PolicySource
  /** The project or repository that holds the setting. Without it, the setting is a global one. */
  setIn?: string
  /** The preset that gave the response. With `setBy: 'preset'` and none here, the user has not chosen. */
  preset?: Preset
}
