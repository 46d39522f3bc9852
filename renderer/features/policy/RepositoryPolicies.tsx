import { conditionsInWords, type ClassState } from '#shared/features/policy/api'
import { REPOSITORY_POLICY_NAME, type RepositoryPolicy } from '#shared/guard/risk-policy'
import { capitalised } from '#shared/util/capitalised'
import { printable } from '#shared/util/printable'
import { ErrorMessage } from '../../ui/Placeholder'

function demandsOf(
  { preset, responses, rules }: RepositoryPolicy,
  classes: ClassState[],
): string[] {
  const settable = classes.flatMap((group) => [group, ...group.rules])
  return [
    ...(preset ? [`Every rule: at least as in ${capitalised(preset)}`] : []),
    ...Object.entries(responses).map(([name, response]) => {
      const title = settable.find(({ id }) => id === name)?.title
      return title
        ? `${title}: at least ${capitalised(response)}`
        : `${name}: no such rule or class`
    }),
    ...rules.map(
      (rule) => `${rule.name} (${conditionsInWords(rule)}): ${capitalised(rule.response)}`,
    ),
  ]
}

interface Props {
  policies: RepositoryPolicy[]
  classes: ClassState[]
}

export function RepositoryPolicies({ policies, classes }: Props) {
  if (policies.length === 0) return null
  // Projects in one repository share its file.
  const distinct = new Map(policies.map((policy) => [policy.file, policy]))
  return (
    <section aria-labelledby="repositories-title">
      <h2 id="repositories-title">Set by repositories</h2>
      <p>
        A <code>{REPOSITORY_POLICY_NAME}</code> can tighten your policy in its folder, and never
        loosen it. Change it in the repository.
      </p>
      <ul className="card" aria-label="Repository policies">
        {[...distinct.values()].map((policy) => {
          const demands = demandsOf(policy, classes)
          return (
            <li key={policy.file} className="card-row">
              <div className="card-text repository-policy">
                <div className="row">
                  <code>{printable(policy.file)}</code>
                  {policy.problem && <span className="tag">Damaged</span>}
                </div>
                {policy.problem && <ErrorMessage>{printable(policy.problem)}</ErrorMessage>}
                {demands.map((demand, at) => (
                  <p key={at} className="small faint">
                    {printable(demand, 300)}
                  </p>
                ))}
                {demands.length === 0 && (
                  <p className="small faint">It tightens nothing. Your own policy holds.</p>
                )}
              </div>
            </li>
          )
        })}
      </ul>
    </section>
  )
}
