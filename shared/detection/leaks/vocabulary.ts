import type { LeakClass } from './types'

export const ORIGINS = ['prompt', 'input', 'result', 'upload'] as const
export type Origin = (typeof ORIGINS)[number]

/** Whether the model has the value. One that was `sent` has gone to a host or an MCP server. */
export const EXPOSURES = ['reached', 'withheld', 'unknown', 'sent'] as const
export type Exposure = (typeof EXPOSURES)[number]

/** Why a value is probably not live. */
export const HARMLESS_REASONS = ['test', 'example', 'docs', 'default', 'generic'] as const
export type HarmlessReason = (typeof HARMLESS_REASONS)[number]

export const HARMLESS_WORDS: Record<HarmlessReason, string> = {
  test: 'In a test or a fixture',
  example: 'In an example or a template',
  docs: 'In documentation',
  default: 'A well-known development default',
  generic: 'Only a nearby word suggests a secret',
}

export const CLASS_NAMES: Record<LeakClass, string> = {
  secret: 'Credentials',
  pci: 'Payment cards',
  phi: 'Health data',
  pii: 'Personal data',
  financial: 'Bank details',
  crypto: 'Wallet addresses',
  network: 'Network addresses',
  organizational: 'Business information',
  public: 'Public identifiers',
}
