import type { Found } from '../model'
import { leakType } from './types'

export interface Identifiable {
  rule: string
  /** Masked. */
  value: string | null
  fingerprint: string | null
  place: string | null
}

/** Tells values apart as far as what is stored allows. Stored data holds these texts. */
export function identityOf({ rule, value, fingerprint, place }: Identifiable): string {
  // Canary gives all private keys of a kind one mask and one fingerprint.
  const isAnonymous =
    value?.startsWith('-----BEGIN …') || (!fingerprint && /^•*$/.test(value ?? ''))
  return `${rule}\n${isAnonymous ? `in ${place ?? ''}` : (fingerprint ?? value)}`
}

/** A person can have chosen these, so their length proves nothing. */
const MAY_BE_PASSWORD = /^(?:generic_secret|auth_header|netrc_password|(?:db_)?url_credentials)$/
const MIN_LENGTH = 20
const MIN_SWITCHES = 9

function isEncodedText(value: string): boolean {
  try {
    return /^[ -~]+$/.test(atob(value))
  } catch {
    return false
  }
}

/** The fingerprint's key lies beside the data, so a value that can be guessed must get none. */
export function isTooRandomToGuess({ type, value }: Pick<Found, 'type' | 'value'>): boolean {
  if (leakType(type).class !== 'secret' || value.length < MIN_LENGTH || new Set(value).size < 10)
    return false
  if (!MAY_BE_PASSWORD.test(type)) return true
  const switches = value.match(/\d+|[A-Z]?[a-z]+|[A-Z]+/g)?.length ?? 0
  return switches >= MIN_SWITCHES && !isEncodedText(value)
}
