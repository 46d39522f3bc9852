import './protection.css'
import { ShieldAlert, ShieldCheck, ShieldEllipsis, ShieldOff } from 'lucide-react'
import { useState } from 'react'
import { NOT_CONFIRMED, protectionInWords, type Protection } from '#shared/features/protection/api'
import { UNTRIED } from '#shared/agents/coverage'
import { AGENT_NAMES, AGENTS, guardedWith } from '#shared/agents/kinds'
import { plural } from '#shared/util/plural'
import { useApiQuery } from '../../api/query'
import { Pending, ErrorMessage } from '../../ui/Placeholder'
import { Prose } from '../../ui/Prose'
import { timeAgo } from '../../ui/time'
import { InstallDialog, type InstallRequest } from './InstallDialog'
import { Coverage } from './Coverage'
import { ProtectAll } from './ProtectAll'

const ICONS = {
  protected: ShieldCheck,
  unconfirmed: ShieldEllipsis,
  broken: ShieldAlert,
  'not-installed': ShieldOff,
}

function GuardRow({
  check,
  isBrief,
  onRequest,
}: {
  check: Protection
  isBrief: boolean
  onRequest: (request: InstallRequest) => void
}) {
  const { tool, state, installs, passedTest, lastCalledAt, problems, repair } = check
  const Icon = ICONS[state]
  const name = AGENT_NAMES[tool]
  const install = (project: string | null) =>
    onRequest({ action: 'install', target: { tool, project } })
  const [label, project] =
    state === 'not-installed'
      ? ['Install', null]
      : repair
        ? ['Repair', repair.project]
        : ['Add project', '']
  return (
    <li className="card-row guard-row">
      <div className="card-text">
        <div className="row guard-title">
          <h3>{name}</h3>
          <span
            className="source-state"
            data-state={state}
            data-severity={state === 'broken' ? 'critical' : undefined}
          >
            <Icon aria-hidden />
            {/* Beside the agent's name, “Not installed” would seem to be said of the agent. */}
            {state === 'not-installed' ? 'Not guarded' : protectionInWords(check)}
          </span>
          {!check.isFound && state === 'not-installed' && (
            <span className="small faint">Not found on this machine</span>
          )}
        </div>
        {guardedWith(tool)
          .filter((kind) => AGENTS[kind].capabilities.measuredWith === null)
          .map((kind) => (
            <p key={kind} className="small faint">
              {kind === tool
                ? `${UNTRIED}.`
                : `The same hook guards ${AGENT_NAMES[kind]} (${UNTRIED.toLowerCase()}).`}
            </p>
          ))}
        {passedTest !== null && (
          <p className="small faint">
            {passedTest ? 'The hook blocked a test event.' : 'The hook failed a test event.'} {name}{' '}
            {lastCalledAt === null
              ? 'has never called it.'
              : `last called it ${timeAgo(lastCalledAt)}.`}
          </p>
        )}
        {installs.map((place) => (
          <p key={place.file} className="row small">
            <code className="clip faint" title={place.file}>
              {place.file}
            </code>
            {!place.isConfirmed && lastCalledAt !== null && (
              <span className="faint guard-caveat">{NOT_CONFIRMED}</span>
            )}
            <button
              type="button"
              className="link"
              aria-label={`Remove the guard from ${place.file}`}
              onClick={() =>
                onRequest({ action: 'uninstall', target: { tool, project: place.project } })
              }
            >
              Remove
            </button>
          </p>
        ))}
        {problems.map((problem) => (
          <ErrorMessage key={problem}>
            <Prose text={problem} />
          </ErrorMessage>
        ))}
        {!isBrief && guardedWith(tool).map((kind) => <Coverage key={kind} kind={kind} />)}
      </div>
      {(label !== 'Add project' || installs.every((place) => place.project !== null)) && (
        <button
          type="button"
          className="button"
          aria-label={`${label}: ${name}`}
          onClick={() => install(project)}
        >
          {label}…
        </button>
      )}
    </li>
  )
}

/** `isBrief` leaves out what can be enforced, and at first the agents that are not on this machine. */
export function GuardList({ isBrief = false }: { isBrief?: boolean }) {
  const [showsAll, setShowsAll] = useState(!isBrief)
  const { data: checks, error } = useApiQuery('protection.check', {}, { pauseMs: 500 })
  const [request, setRequest] = useState<InstallRequest>()
  if (!checks) return <Pending what="the guard’s status" error={error} />
  const here = checks.filter(({ isFound, state }) => isFound || state !== 'not-installed')
  const shown = showsAll || here.length === 0 ? checks : here
  return (
    <>
      <ul className="card" aria-label="Guarded agents">
        {checks.length === 0 && (
          <li className="card-row faint">The demo leaves your agents’ settings alone.</li>
        )}
        <ProtectAll checks={checks} />
        {shown.map((check) => (
          <GuardRow key={check.tool} check={check} isBrief={isBrief} onRequest={setRequest} />
        ))}
        {shown.length < checks.length && (
          <li className="card-row">
            <button type="button" className="link small" onClick={() => setShowsAll(true)}>
              Show {plural(checks.length - shown.length, 'agent')} that Perch did not find
            </button>
          </li>
        )}
      </ul>
      {request && <InstallDialog request={request} onClose={() => setRequest(undefined)} />}
    </>
  )
}
