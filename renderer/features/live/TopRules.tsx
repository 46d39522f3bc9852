import type { Overview } from '#shared/api/events'
import { ruleTitle } from '#shared/events/explain'
import { RankedList } from '../../ui/charts/RankedList'
import { TooltipCard, TooltipRow } from '../../ui/charts/TooltipCard'
import { SeverityMark, SeverityShape } from '../../ui/SeverityMark'
import { toggleRule, useLiveView } from './view'

export function TopRules({ rules, hasEvents }: { rules: Overview['rules']; hasEvents: boolean }) {
  const chosen = useLiveView((view) => view.rules)
  return (
    <section className="top-rules" aria-labelledby="top-rules-title">
      <div className="chart-title">
        <h2 id="top-rules-title">Top rules</h2>
      </div>
      <div className="top-rules-scroller">
        <RankedList
          rows={rules}
          keyOf={({ rule }) => rule}
          label={({ rule, worst }) => (
            <>
              <SeverityShape severity={worst} />
              <span className="clip">{ruleTitle(rule)}</span>
            </>
          )}
          tooltip={({ rule, count, worst }) => (
            <TooltipCard title={ruleTitle(rule)}>
              <code className="faint">{rule}</code>
              <TooltipRow label="Events" value={count} />
              <TooltipRow label="Worst" value={<SeverityMark severity={worst} />} />
            </TooltipCard>
          )}
          isChosen={({ rule }) => chosen.includes(rule)}
          onChoose={({ rule }) => toggleRule(rule)}
        />
        {rules.length === 0 && (
          <p className="chart-note">
            {hasEvents ? 'Only minor events in this view.' : 'No rule has fired in this view.'}
          </p>
        )}
      </div>
    </section>
  )
}
