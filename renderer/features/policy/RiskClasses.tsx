import { ChevronRight } from 'lucide-react'
import { Fragment } from 'react'
import type { ClassState, Risks, RuleState } from '#shared/features/policy/api'
import { RISK_RESPONSES } from '#shared/guard/risk-policy'
import { capitalised } from '#shared/util/capitalised'
import { plural } from '#shared/util/plural'
import { Prose } from '../../ui/Prose'
import { toggled } from '../../ui/toggled'
import { ResponseControl } from './ResponseControl'
import { usePolicyView } from './view'
import { CLASS_MEANINGS, RESPONSE_MEANINGS, sourceLabel } from './words'

function RuleRow({ rule, project }: { rule: RuleState; project: string | null }) {
  const [example] = rule.examples
  return (
    <li className="card-row risk-rule">
      <div className="card-text">
        <h3 title={rule.id}>{rule.title}</h3>
        <p className="small">
          <Prose text={rule.meaning} />
        </p>
        {example && (
          <button
            type="button"
            className="risk-example clip"
            aria-label={`Try ${example}`}
            title="See the verdict on this example. It is never run."
            onClick={() => usePolicyView.setState({ command: example })}
          >
            {example}
          </button>
        )}
      </div>
      <ResponseControl
        target={rule}
        project={project}
        response={rule.response}
        floor={rule.source.setBy === 'repository' ? rule.response : undefined}
        note={sourceLabel(rule.source, project)}
      />
    </li>
  )
}

function ClassRow({ group, project }: { group: ClassState; project: string | null }) {
  const { id, title, chosen, rules } = group
  const isOpen = usePolicyView(({ openClasses }) => openClasses.includes(id))
  const toggle = () =>
    usePolicyView.setState(({ openClasses }) => ({ openClasses: toggled(openClasses, id) }))
  const tally = RISK_RESPONSES.map((response) => ({
    response,
    count: rules.filter((rule) => rule.response === response).length,
  })).filter(({ count }) => count > 0)
  const common = tally.length === 1 ? tally[0]!.response : null
  return (
    <li className="risk-class">
      <div className="card-row risk-class-head">
        <button type="button" className="risk-class-toggle" aria-expanded={isOpen} onClick={toggle}>
          <ChevronRight aria-hidden />
          <span className="card-text">
            <span className="row">
              <strong>{title}</strong>{' '}
              <span className="small faint number">{plural(rules.length, 'rule')}</span>
            </span>{' '}
            <span className="small faint">{CLASS_MEANINGS[id]}</span>
          </span>
        </button>
        <ResponseControl
          target={group}
          project={project}
          response={chosen ?? common}
          note={
            common && common === (chosen ?? common)
              ? ''
              : tally.map(({ response, count }) => `${count} ${response}`).join(', ')
          }
        />
      </div>
      {isOpen && (
        <ul aria-label={`Rules of ${title}`}>
          {rules.map((rule) => (
            <RuleRow key={rule.id} rule={rule} project={project} />
          ))}
        </ul>
      )}
    </li>
  )
}

export function RiskClasses({ risks: { classes, project } }: { risks: Risks }) {
  return (
    <section aria-labelledby="classes-title">
      <h2 id="classes-title">Risky actions</h2>
      <p>
        {RISK_RESPONSES.map((response) => (
          <Fragment key={response}>
            <strong className="response-name">{capitalised(response)}</strong>{' '}
            {RESPONSE_MEANINGS[response]}.{' '}
          </Fragment>
        ))}
      </p>
      <ul className="card" aria-label="Classes">
        {classes.map((group) => (
          <ClassRow key={group.id} group={group} project={project} />
        ))}
      </ul>
    </section>
  )
}
