import type { Overview } from '#shared/api/events'
import { ruleTitle } from '#shared/events/explain'
import { formatCount } from '#shared/util/plural'
import { SeverityShape } from '../../ui/SeverityMark'
import { toggleRule, useLiveView } from './view'

export function TopRules({ rules }: { rules: Overview['rules'] }) {
  const chosen = useLiveView((view) => view.rules)
  const most = rules[0]?.count ?? 1
  return (
    <section className="top-rules" aria-labelledby="top-rules-title">
      <div className="chart-title">
        <h2 id="top-rules-title">Top rules</h2>
      </div>
      <ul>
        {rules.map(({ rule, count, worst }) => (
          <li key={rule}>
            <span className="rule-bar" style={{ width: `${(count / most) * 100}%` }} />
            <button
              type="button"
              className="chart-row"
              title={`${rule}, up to ${worst}`}
              aria-pressed={chosen.includes(rule)}
              onClick={() => toggleRule(rule)}
            >
              <SeverityShape severity={worst} />
              <span className="clip">{ruleTitle(rule)}</span>
              <span className="number push-right">{formatCount(count)}</span>
            </button>
          </li>
        ))}
        {rules.length === 0 && <li className="lanes-note">No rule has fired in this view.</li>}
      </ul>
    </section>
  )
}
