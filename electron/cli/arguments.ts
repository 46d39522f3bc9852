import { resolve } from 'node:path'
import { InvalidArgumentError } from 'commander'

import { parseTimestamp } from '#shared/util/timestamp'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#shared/util/time'
import { expandHome } from '../platform/places'

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER) {
  return (text: string): number => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN
    if (value >= min && value <= max) return value
    const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`
    throw new InvalidArgumentError(`Expected a whole number ${range}.`)
  }
}

const UNIT_MS: Record<string, number> = {
  s: 1000,
  m: MINUTE_MS,
  h: HOUR_MS,
  d: DAY_MS,
  w: 7 * DAY_MS,
}

/** The milliseconds in a length such as 15m. */
export function durationOf(text: string): number | null {
  const parts = /^(\d+(?:\.\d+)?) ?([smhdw])$/.exec(text)
  return parts && Number(parts[1]) * UNIT_MS[parts[2]!]!
}

export function moment(text: string): number {
  const ago = durationOf(text)
  const time = ago === null ? parseTimestamp(text) : Date.now() - ago
  if (time !== null) return time
  throw new InvalidArgumentError(
    'Expected an age such as 15m, 2h or 7d, or a time such as 2026-01-31T09:30Z.',
  )
}

/** Names from a fixed list, separated by commas. */
export function namesFrom<Name extends string>(known: readonly Name[]) {
  return (text: string, earlier: Name[] = []): Name[] => [
    ...earlier,
    ...text.split(',').map((typed) => {
      const name = known.find((other) => other === typed.trim().toLowerCase())
      if (name) return name
      throw new InvalidArgumentError(`Expected one or more of ${known.join(', ')}.`)
    }),
  ]
}

export function fullPath(text: string): string {
  if (text === '') throw new InvalidArgumentError('Expected a path.')
  return resolve(expandHome(text, process.env))
}

/** For an argument or option that may be given several times. */
export function several<Value>(parse: (text: string) => Value) {
  return (text: string, earlier: Value[] = []): Value[] => [...earlier, parse(text)]
}
