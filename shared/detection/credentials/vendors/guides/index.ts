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

/** By type. Apart from the rules, which the guard loads on every event. */
export const VENDOR_GUIDES = new Map(
  Object.entries({
    ...CLOUDS,
    ...CODE_HOSTS,
    ...REGISTRIES,
    ...MODELS,
    ...PAYMENTS,
    ...MAIL,
    ...MESSAGING,
    ...MONITORING,
    ...CI,
    ...SECURITY,
    ...DATABASES,
    ...PRODUCTIVITY,
  }),
)
