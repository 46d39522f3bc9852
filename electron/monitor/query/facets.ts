import type { EventFilter } from '#shared/api/events'
import { FACETS, type Facet, type FacetValue } from '#shared/features/history/api'
import { EVENT_KINDS } from '#shared/events/vocabulary'
import { SEVERITIES } from '#shared/util/severity'
import { readProjectKey } from '#shared/events/machines'
import {
  ACKNOWLEDGED,
  FLAG_VALUES,
  isOpenAlert,
  KIND_BITS,
  KIND_SHIFT,
  SEVERITY_BITS,
} from '../db/block'
import type { Selection } from './selection'
import { filePaths } from './file-paths'

const MAX_VALUES = 200

type Column = 'flags' | 'rule' | 'agent' | 'project' | 'file'

function countInto(
  counts: Uint32Array,
  codes: Uint32Array | Uint16Array,
  matches: Uint16Array,
): void {
  for (let n = 0; n < matches.length; n++) counts[codes[matches[n]!]!]!++
}

function tally(selection: Selection, columns: Column[], size: number): Map<Column, Uint32Array> {
  const counts = new Map(columns.map((column) => [column, new Uint32Array(size)]))
  for (const block of selection.blocks) {
    const matches = selection.matchesIn(block)
    for (const [column, into] of counts) countInto(into, block[column], matches)
  }
  return counts
}

const COLUMNS: Record<Facet, Column> = {
  state: 'flags',
  kinds: 'flags',
  severities: 'flags',
  rules: 'rule',
  agents: 'agent',
  projects: 'project',
  machines: 'project',
  sources: 'file',
}

/** What must be taken out of the filter so that a facet also counts its other values. */
function lifting(facet: Facet, filter: EventFilter): EventFilter | null {
  if (facet !== 'state') return filter[facet]?.length ? { [facet]: [] } : null
  return filter.acknowledged !== undefined || filter.alertsOnly
    ? { acknowledged: undefined, alertsOnly: false }
    : null
}

/** For each value of each facet, how many events match with it and all the other facets' choices. */
export function facetsOf(selection: Selection): {
  total: number
  facets: Record<Facet, FacetValue[]>
} {
  const { index, filter } = selection
  const { words } = index.dictionary
  const paths = filePaths(index)
  const size = Math.max(FLAG_VALUES, words.length, paths.length)
  const unchosen = FACETS.filter((facet) => !lifting(facet, filter)).map((facet) => COLUMNS[facet])
  const shared = tally(selection, ['flags', ...unchosen], size)

  function countsOf(facet: Facet): Uint32Array {
    const lifted = lifting(facet, filter)
    return (lifted ? tally(selection.narrowed(lifted), [COLUMNS[facet]], size) : shared).get(
      COLUMNS[facet],
    )!
  }
  function byFlags(
    facet: Facet,
    tests: [value: string, test: (flags: number) => boolean][],
  ): FacetValue[] {
    const counts = countsOf(facet)
    return tests.map(([value, test]) => ({
      value,
      count: counts.reduce((sum, count, flags) => (count && test(flags) ? sum + count : sum), 0),
    }))
  }
  function byName(facet: Exclude<Facet, 'state'>, names: string[]): FacetValue[] {
    const counts = countsOf(facet)
    const chosen = new Set<string>(filter[facet])
    return names
      .map((value, code) => ({ value, count: counts[code]! }))
      .filter(({ value, count }) => count > 0 || chosen.has(value))
      .sort((a, b) => b.count - a.count)
      .filter(({ value }, rank) => rank < MAX_VALUES || chosen.has(value))
  }

  function byMachine(): FacetValue[] {
    const sums = new Map(filter.machines?.map((machine) => [machine, 0]))
    for (const [code, count] of countsOf('machines').entries()) {
      const machine = count > 0 && readProjectKey(words[code]!).machine
      if (machine !== false) sums.set(machine, (sums.get(machine) ?? 0) + count)
    }
    const values = Array.from(sums, ([value, count]) => ({ value, count }))
    // With only this machine there is nothing to choose.
    return values.some(({ value }) => value) || filter.machines?.length
      ? values.sort((a, b) => b.count - a.count)
      : []
  }

  return {
    total: shared.get('flags')!.reduce((sum, count) => sum + count, 0),
    facets: {
      state: byFlags('state', [
        ['open', isOpenAlert],
        ['unacknowledged', (flags) => !(flags & ACKNOWLEDGED)],
        ['acknowledged', (flags) => (flags & ACKNOWLEDGED) !== 0],
      ]),
      kinds: byFlags(
        'kinds',
        EVENT_KINDS.map((kind, rank) => [
          kind,
          (flags) => ((flags >> KIND_SHIFT) & KIND_BITS) === rank,
        ]),
      ),
      severities: byFlags(
        'severities',
        SEVERITIES.map((severity, rank) => [severity, (flags) => (flags & SEVERITY_BITS) === rank]),
      ),
      rules: byName('rules', words),
      agents: byName('agents', words),
      projects: byName('projects', words),
      machines: byMachine(),
      sources: byName('sources', paths),
    },
  }
}
