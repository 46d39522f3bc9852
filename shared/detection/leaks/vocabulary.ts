import type { LeakClass } from './types'

export const ORIGINS = ['prompt', 'input', 'result'] as const
export type Origin = (typeof ORIGINS)[number]

/** Whether the model has the value. */
export const EXPOSURES = ['reached', 'withheld', 'unknown'] as const
export type Exposure = (typeof EXPOSURES)[number]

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
