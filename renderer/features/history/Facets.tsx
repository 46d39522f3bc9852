import { useState } from 'react'
import type { Output } from '#shared/api/contract'
import { FACETS, type Facet } from '#shared/features/history/api'
import { isSeverity } from '#shared/util/severity'
import { formatCount } from '#shared/util/plural'
import { AgentName } from '../../ui/AgentName'
import { SeverityShape } from '../../ui/SeverityMark'
import { FACET_TITLES, facetLabel } from './facet-labels'
import { toggleFacet, useHistoryView } from './view'

const INITIAL_LIMIT = 5

type Counts = Output<'history.facets'>

function FacetList({ facet, counts }: { facet: Facet; counts: Counts }) {
  const chosen = useHistoryView((view) => view.chosen[facet])
  const [showsAll, setShowsAll] = useState(false)
  const values = counts.facets[facet].filter(
    ({ value, count }) => count > 0 || chosen.includes(value),
  )
  const shown = values.filter(
    ({ value }, rank) => showsAll || rank < INITIAL_LIMIT || chosen.includes(value),
  )
  if (values.length === 0) return null
  return (
    <div role="group" aria-label={FACET_TITLES[facet]}>
      <h2>{FACET_TITLES[facet]}</h2>
      {shown.map(({ value, count }) => {
        const label = facetLabel(facet, value, counts.agentNames)
        return (
          <button
            key={value}
            type="button"
            className="chart-row"
            title={value}
            aria-pressed={chosen.includes(value)}
            onClick={() => toggleFacet(facet, value)}
          >
            {facet === 'severities' && isSeverity(value) && <SeverityShape severity={value} />}
            {facet === 'agents' ? (
              <AgentName isBrief name={label} />
            ) : (
              <span className="clip">{label}</span>
            )}{' '}
            <span className="number faint push-right">{formatCount(count)}</span>
          </button>
        )
      })}
      {(showsAll || values.length > shown.length) && (
        <button type="button" className="chart-row faint" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Fewer' : `${values.length - shown.length} more…`}
        </button>
      )}
    </div>
  )
}

export function Facets({ counts }: { counts: Counts | undefined }) {
  return (
    <section className="facets" aria-label="Filters">
      {counts && FACETS.map((facet) => <FacetList key={facet} facet={facet} counts={counts} />)}
    </section>
  )
}
