import type { VendorRule } from '../rule'
import { CLOUDS } from './clouds'
import { CODE_HOSTS } from './code-hosts'
import { MAIL } from './mail'
import { MESSAGING } from './messaging'
import { MODELS } from './models'
import { PAYMENTS } from './payments'
import { REGISTRIES } from './registries'

export const VENDOR_FAMILIES: Record<string, VendorRule[]> = {
  Clouds: CLOUDS,
  'Code hosts': CODE_HOSTS,
  'Package registries': REGISTRIES,
  'Model APIs': MODELS,
  Payments: PAYMENTS,
  'Email and marketing': MAIL,
  Messaging: MESSAGING,
}

export const VENDOR_RULES: VendorRule[] = Object.values(VENDOR_FAMILIES).flat()
