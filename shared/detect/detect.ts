import { findCredentials } from './credentials/find-credentials'
import { findCustom, type CustomRule } from './custom'
import type { Libraries } from './libraries'
import type { Found } from './model'
import { findPersonal } from './personal'

export interface Detectors {
  libraries: Libraries
  customRules: CustomRule[]
}

/** The sensitive values in a text, in order. */
export function detect(text: string, { libraries, customRules }: Detectors): Found[] {
  return [
    ...findCredentials(text),
    ...findPersonal(text, libraries),
    ...findCustom(text, customRules, libraries),
  ].sort((a, b) => a.start - b.start)
}
