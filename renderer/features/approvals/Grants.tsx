import type { Grant } from '#shared/features/approvals/api'
import { printable } from '#shared/util/printable'
import { call, changes } from '../../api/client'
import { useApiQuery } from '../../api/query'
import { ErrorMessage, Pending } from '../../ui/Placeholder'
import { formatDate, shortTime } from '../../ui/time'
import { attempt, toast } from '../../ui/Toast'
import { FROM_HOST, useAgentName } from './requests'

function revoke({ id }: Grant): void {
  attempt('revoke the grant', async () => {
    await call('grants.revoke', { id })
    changes.emit()
    toast({ text: 'Revoked. Perch asks about such calls again.' })
  })
}

function GrantRow({ grant }: { grant: Grant }) {
  const { scope, agent, agentName, project, reason, createdAt, expiresAt } = grant
  const name = useAgentName(agent, agentName ?? '')
  const subject = printable(grant.subject)
  const holder =
    scope === 'session' ? `the session ${name}` : `every agent in ${printable(project ?? '')}`
  return (
    <li className="card-row grant">
      <div className="card-text">
        <h3>
          {reason}: <code>{subject}</code>
        </h3>
        <p className="small faint">
          For {holder}, since {shortTime(createdAt)}
          {expiresAt !== null && `, until ${formatDate(expiresAt)}`}
        </p>
      </div>
      <button
        type="button"
        className="button"
        aria-label={`Revoke ${subject} for ${holder}`}
        onClick={() => revoke(grant)}
      >
        Revoke
      </button>
    </li>
  )
}

/** What has been allowed for a session or a project, as a section of a settings page. */
export function Grants() {
  const { data: grants, error } = useApiQuery('grants.list', {}, FROM_HOST)
  return (
    <section aria-labelledby="grants-title">
      <h2 id="grants-title">Grants</h2>
      <p>What you have allowed for a session or a project. Perch does not ask about it again.</p>
      {error ? (
        <ErrorMessage>{error}</ErrorMessage>
      ) : !grants ? (
        <Pending what="the grants" error={undefined} />
      ) : grants.length === 0 ? (
        <div className="card">
          <p className="card-row faint">Nothing is granted.</p>
        </div>
      ) : (
        <ul className="card" aria-label="Grants">
          {grants.map((grant) => (
            <GrantRow key={grant.id} grant={grant} />
          ))}
        </ul>
      )}
    </section>
  )
}
