import { useState } from 'react'
import {
  BREAKDOWNS,
  type Breakdown,
  type LeakSummary,
  type Share,
} from '#shared/features/leaks/api'
import { ruleTitle } from '#shared/events/explain'
import { CLASS_NAMES } from '#shared/detection/leaks/vocabulary'
import { lastPathPart } from '#shared/util/paths'
import { RankedList } from '../../ui/charts/RankedList'
import { TooltipCard, TooltipRow } from '../../ui/charts/TooltipCard'
import { searchHistory } from '../../ui/navigation'
import { GradeNote } from './Grade'
import { ScoreTrend } from './ScoreTrend'

const INITIAL_LIMIT = 6

const LABELS: Record<Breakdown, (name: string) => string> = {
  class: (name) => Object.entries(CLASS_NAMES).find(([known]) => known === name)?.[1] ?? name,
  type: ruleTitle,
  project: (name) => lastPathPart(name) || 'No project',
  regulation: (name) => name,
}

function Shares({ by, shares, from }: { by: Breakdown; shares: Share[]; from: number | null }) {
  const [showsAll, setShowsAll] = useState(false)
  const ranked = shares.toSorted((a, b) => b.count - a.count)
  function browse({ name, rules }: Share): void {
    searchHistory({
      facets: { kinds: ['leak'], ...(by === 'project' ? { projects: [name] } : { rules }) },
      zoom: from === null ? null : { from },
    })
  }
  return (
    <div className="card leak-shares" role="group" aria-label={`By ${by}`}>
      <h3>By {by}</h3>
      <RankedList
        rows={ranked.slice(0, showsAll ? undefined : INITIAL_LIMIT)}
        keyOf={({ name }) => name}
        label={({ name }) => <span className="clip">{LABELS[by](name)}</span>}
        tooltip={({ name, count, score }) => (
          <TooltipCard title={LABELS[by](name)}>
            {by === 'project' && <span className="faint">{name}</span>}
            <TooltipRow label="Leaks" value={count} />
            <TooltipRow label="Score" value={score} />
          </TooltipCard>
        )}
        onChoose={browse}
      />
      {!showsAll && ranked.length > INITIAL_LIMIT && (
        <button type="button" className="chart-row faint" onClick={() => setShowsAll(true)}>
          {ranked.length - INITIAL_LIMIT} more…
        </button>
      )}
      {ranked.length === 0 && <p className="chart-note">None in this period.</p>}
      {by === 'regulation' && ranked.some(({ name }) => name.endsWith('*')) && (
        <p className="chart-note">* Or a comparable law. Not legal advice.</p>
      )}
    </div>
  )
}

export function Breakdowns({ summary, days }: { summary: LeakSummary; days: number | null }) {
  const { by, trend, period } = summary
  const from = days && trend.start
  return (
    <section aria-labelledby="breakdown-title">
      <h2 id="breakdown-title">What leaked</h2>
      <ScoreTrend trend={trend} />
      <div className="leak-breakdowns">
        {BREAKDOWNS.map((name) => (
          <Shares key={name} by={name} shares={by[name]} from={from} />
        ))}
      </div>
      <GradeNote period={period} />
    </section>
  )
}
