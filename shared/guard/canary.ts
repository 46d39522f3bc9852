import { mapStrings } from './strings'

export const PLACEHOLDER = '[PERCH-WITHHELD]'

/** The value with each occurrence of the token replaced, or undefined if it has none. */
export function withoutCanary(value: unknown, rawToken: string | undefined): unknown {
  const token = rawToken?.trim()
  if (!token) return undefined
  const pattern = new RegExp(token.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'), 'giu')
  let isFound = false
  const cleaned = mapStrings(value, (text) =>
    text.replace(pattern, () => ((isFound = true), PLACEHOLDER)),
  )
  return isFound ? cleaned : undefined
}
