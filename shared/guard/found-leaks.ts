import { identifiable, likeliestOfEach, recordOf, type LeakRecord } from '../detection/leaks/record'
import type { LeakSearch, Located } from '../detection/leaks/search'
import { isSilenced, type LeakResponse } from '../detection/leaks/settings'
import { leakType } from '../detection/leaks/types'
import type { Exposure, Origin } from '../detection/leaks/vocabulary'
import { lazyLocator, type Locate, type TextSource } from '../detection/leaks/whereabouts'
import type { Found } from '../detection/model'
import type { CheckContext } from './context'
import type { HookEvent } from './event'

export interface Leak {
  found: Found
  record: LeakRecord
  response: LeakResponse
}

/** Gives files as they may be stored: masked, and not at all if a path holds a decoy. */
export function locatorFor(
  source: () => TextSource,
  { cwd }: HookEvent,
  search: LeakSearch,
  { host, scanner }: CheckContext,
): Locate {
  return lazyLocator(source, (folder, path) => {
    const place = host.resolve(host.resolve(cwd ?? '/', folder), path)
    return scanner.hits([folder, path, place]).length > 0 ? null : search.masked(place)
  })
}

export interface Passage {
  /** What was searched. */
  value: unknown
  origin: Origin
  tool: string | null
  exposure: Exposure
  project: string | null
}

/** Of all that was found in a value, what is neither a decoy nor silenced. */
export function leaksAmong(
  all: Located[],
  { value, origin, tool, exposure, project }: Passage,
  { leaks: { settings, fingerprint, decoys } }: CheckContext,
): Leak[] {
  if (all.length === 0) return []
  // A decoy is the tripwire's business: it needs no rotating, and no part of it may be stored.
  const mayHoldDecoy = decoys.hits(value).length > 0
  const leaks = all
    .filter(({ found }) => !mayHoldDecoy || decoys.hits(found.value).length === 0)
    .map(({ found, spot }): Leak => {
      const leakClass = found.class ?? leakType(found.type).class
      return {
        found,
        record: recordOf(found, { origin, tool, ...spot }, exposure, fingerprint),
        response: settings.responses[leakClass] ?? 'record',
      }
    })
  const isHeard = ({ record }: Leak) =>
    !isSilenced(settings.silences, identifiable(record, project))
  return likeliestOfEach(settings.silences.length > 0 ? leaks.filter(isHeard) : leaks, project)
}
