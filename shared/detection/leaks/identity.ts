import type { Found } from '../model'
import { leakType } from './types'

export interface Identifiable {
  rule: string
  /** Masked. */
  value: string | null
  fingerprint: string | null
  place: string | null
  variable?: string | null
  placeLine?: number | null
  project?: string | null
}

const showsNothing = (mask: string | null) => /^•*$/.test(mask ?? '')

/** The identity of a value whose record has no name or line, as in Canary's logs and Perch 0.1.0's. */
export function broadIdentityOf({ rule, value, fingerprint, place }: Identifiable): string {
  // Canary gives all private keys of a kind one mask and one fingerprint.
  const isAnonymous = value?.startsWith('-----BEGIN …') || (!fingerprint && showsNothing(value))
  return `${rule}\n${isAnonymous ? `in ${place ?? ''}` : (fingerprint ?? value)}`
}

/**
 * Tells values apart as far as what is stored allows. Stored data holds these texts. Lines move, so
 * one counts only for a value that has neither a name nor a telling mask.
 */
export function identityOf(leak: Identifiable): string {
  const { rule, value, fingerprint, place, variable, placeLine, project } = leak
  const isByLine = place !== null && placeLine && showsNothing(value)
  const holder = variable ? `name ${variable}` : isByLine ? `line ${placeLine}` : null
  if (fingerprint || holder === null) return broadIdentityOf(leak)
  const where = place === null ? `project ${project ?? ''}` : `file ${place}`
  return [rule, value, holder, where].join('\n')
}

/** A person can have chosen these, so their length proves nothing. */
const MAY_BE_PASSWORD = /^(?:generic_secret|auth_header|netrc_password|(?:db_)?url_credentials)$/
export const isChosenByPeople = (type: string) => MAY_BE_PASSWORD.test(type)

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
  // A hash without a salt is as easy to guess as its password.
  if (type === 'password_hash' && !value.includes('$')) return false
  if (!isChosenByPeople(type)) return true
  const switches = value.match(/\d+|[A-Z]?[a-z]+|[A-Z]+/g)?.length ?? 0
  return switches >= MIN_SWITCHES && !isEncodedText(value)
}
