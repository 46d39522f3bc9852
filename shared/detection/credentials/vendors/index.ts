import type { VendorRule } from '../rule'
import { CI } from './ci'
import { CLOUDS } from './clouds'
import { CODE_HOSTS } from './code-hosts'
import { DATABASES } from './databases'
import { MAIL } from './mail'
import { MESSAGING } from './messaging'
import { MODELS } from './models'
import { MONITORING } from './monitoring'
import { PAYMENTS } from './payments'
import { PRODUCTIVITY } from './productivity'
import { REGISTRIES } from './registries'
import { SECURITY } from './security'

export const VENDOR_FAMILIES: Record<string, VendorRule[]> = {
  Clouds: CLOUDS,
  'Code hosts': CODE_HOSTS,
  'Package registries': REGISTRIES,
  'Model APIs': MODELS,
  Payments: PAYMENTS,
  'Email and marketing': MAIL,
  Messaging: MESSAGING,
  'Monitoring and analytics': MONITORING,
  'CI and deployment': CI,
  'Security and identity': SECURITY,
  'Databases and data': DATABASES,
  'Productivity and content': PRODUCTIVITY,
}

export const VENDOR_RULES: VendorRule[] = ([] as VendorRule[]).concat(
  ...Object.values(VENDOR_FAMILIES),
)

export const vendorTitle = (type: string) => VENDOR_RULES.find((rule) => rule.type === type)?.title
