import { parsePhoneNumberFromString } from 'libphonenumber-js/min'

/** How well a number that starts with + fits its country's numbering plan. */
export function planFit(number: string): 'valid' | 'possible' | undefined {
  const parsed = parsePhoneNumberFromString(number)
  if (!parsed?.isPossible()) return undefined
  return parsed.isValid() ? 'valid' : 'possible'
}
