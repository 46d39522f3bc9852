import { identifiable, recordOf, type LeakRecord, type Sighting } from '../detection/leaks/record'
import type { LeakSearch } from '../detection/leaks/search'
import { isSilenced, type LeakResponse } from '../detection/leaks/settings'
import { leakType } from '../detection/leaks/types'
import type { Exposure } from '../detection/leaks/vocabulary'
import type { Found } from '../detection/model'
import type { CheckContext } from './context'
import type { HookEvent } from './event'

export interface Leak {
  found: Found
  record: LeakRecord
  response: LeakResponse
}

export function sightingOf(
  origin: 'input' | 'result',
  event: HookEvent,
  tool: string | undefined,
  search: LeakSearch,
  context: CheckContext,
): Sighting {
  const named = search.placeOf(event.input)
  const isSafe = named !== null && context.scanner.hits(named).length === 0
  const place = isSafe ? context.host.resolve(event.cwd ?? '/', named) : null
  return { origin, tool: tool || null, place }
}

/** Of all that was found in `value`, what is neither a decoy nor silenced. */
export function leaksAmong(
  all: Found[],
  value: unknown,
  exposure: Exposure,
  context: CheckContext,
  describe: () => Sighting,
): Leak[] {
  if (all.length === 0) return []
  const {
    scanner,
    leaks: { settings, fingerprint },
  } = context
  const sighting = describe()
  // A decoy is the tripwire's business: it needs no rotating, and no part of it may be stored.
  const mayHoldDecoy = scanner.hits(value).length > 0
  return all
    .filter((found) => !mayHoldDecoy || scanner.hits(found.value).length === 0)
    .map((found): Leak => {
      const leakClass = found.class ?? leakType(found.type).class
      return {
        found,
        record: recordOf(found, sighting, exposure, fingerprint),
        response: settings.responses[leakClass] ?? 'record',
      }
    })
    .filter(({ record }) => !isSilenced(settings.silences, identifiable(record)))
}
