import { coverageOf, triedInWords } from '#shared/agents/coverage'
import { AGENT_NAMES, type AgentKind } from '#shared/agents/kinds'
import { Prose } from '../../ui/Prose'

/** What the guard can and cannot enforce for one agent. */
export function Coverage({ kind }: { kind: AgentKind }) {
  return (
    <details className="coverage small">
      <summary>What can be enforced in {AGENT_NAMES[kind]}</summary>
      <table>
        <caption className="faint">{triedInWords(kind)}</caption>
        <tbody>
          {coverageOf(kind).map(({ label, outcome }) => (
            <tr key={label}>
              <th scope="row">
                <Prose text={label} />
              </th>
              <td>
                <Prose text={outcome} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  )
}
