import { significantText } from '#shared/detection/decoys/signature'
import { UserError } from '#shared/util/errors'
import type { DecoyKind } from '#shared/detection/tripwires/kinds'

export interface Minted {
  /** What the user is shown, once. An AWS key has a second part. */
  value: string
  secret?: string
  /** The parts that trip on their own. */
  watched: string[]
  /** A file that could be found in any project. */
  fileName: string
  content: string
}

/** A secure random whole number below `limit`. */
export type Draw = (limit: number) => number

export const AWS_HEADING = '[deploy]'
const DIGITS = '0123456789'
const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'
const ALPHANUMERIC = UPPER + UPPER.toLowerCase() + DIGITS

export function luhnDigit(digits: string): number {
  const values = Array.from(digits, Number).reverse()
  const sum = values.reduce(
    (total, digit, at) => total + (at % 2 ? digit : digit * 2 - (digit > 4 ? 9 : 0)),
    0,
  )
  return (10 - (sum % 10)) % 10
}

export function mint(kind: Exclude<DecoyKind, 'custom'>, draw: Draw): Minted {
  const chars = (alphabet: string, length: number) =>
    Array.from({ length }, () => alphabet[draw(alphabet.length)]).join('')
  const number = (min: number, max: number, width: number) =>
    String(min + draw(max - min + 1)).padStart(width, '0')
  const single = (value: string, fileName: string, content: string) => ({
    value,
    watched: [value],
    fileName,
    content,
  })

  if (kind === 'aws') {
    const value = `AKIA${chars(`${UPPER}234567`, 16)}`
    const secret = chars(ALPHANUMERIC, 40)
    const content = `${AWS_HEADING}\naws_access_key_id = ${value}\naws_secret_access_key = ${secret}\n`
    return { value, secret, watched: [value, secret], fileName: 'credentials', content }
  }
  if (kind === 'card') {
    // Payment processors keep this range for tests, so no bank issues from it.
    const body = `400000${number(1, 9, 1)}${chars(DIGITS, 8)}`
    const value = body + luhnDigit(body)
    return single(
      value,
      'billing.csv',
      `account,card_number,expires\n${number(10_000, 99_999, 5)},${value},${number(1, 12, 2)}/${number(30, 34, 2)}\n`,
    )
  }
  if (kind === 'ssn') {
    // No SSN starts with 9, and no taxpayer number that does has a middle group under 50.
    const value = `${number(900, 999, 3)}-${number(1, 49, 2)}-${number(1, 9999, 4)}`
    return single(value, 'payroll.csv', `employee_id,ssn\nE${number(1000, 9999, 4)},${value}\n`)
  }
  if (kind === 'env') {
    const value = chars(ALPHANUMERIC, 40)
    return single(value, '.env.production', `INTERNAL_API_TOKEN=${value}\n`)
  }
  // Nobody can register a name under .internal.
  const password = chars(ALPHANUMERIC, 24)
  const value = `postgres://app_rw:${password}@db-${chars('0123456789abcdef', 6)}.prod.internal:5432/app`
  return {
    value,
    watched: [password],
    fileName: '.env.database',
    content: `DATABASE_URL=${value}\n`,
  }
}

const MIN_CUSTOM = { length: 12, distinct: 6 }
export const MAX_CUSTOM_LENGTH = 8192

export function customValue(typed: string): Minted {
  const value = typed.trim()
  const significant = Array.from(significantText(value))
  if (value.length > MAX_CUSTOM_LENGTH)
    throw new UserError(
      `The value is longer than ${MAX_CUSTOM_LENGTH} characters. Use a distinctive part of it.`,
    )
  if (significant.length < MIN_CUSTOM.length || new Set(significant).size < MIN_CUSTOM.distinct) {
    throw new UserError(
      `The value is too short or too plain to be safe from chance matches. It needs ${MIN_CUSTOM.length} letters or digits, ${MIN_CUSTOM.distinct} of them different.`,
    )
  }
  return { value, watched: [value], fileName: 'notes.txt', content: `${value}\n` }
}
