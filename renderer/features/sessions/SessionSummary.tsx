import { useState } from 'react'
import { hasReadableTranscripts } from '#shared/agents/transcripts'
import type { Agent } from '#shared/features/agents/api'
import type { SessionOverview, Target } from '#shared/features/sessions/api'
import { isInside } from '#shared/util/paths'
import { formatCount, plural } from '#shared/util/plural'
import { useApiQuery } from '../../api/query'
import { Facts } from '../../ui/Facts'
import { showSession } from '../../ui/navigation'
import { ErrorMessage } from '../../ui/Placeholder'
import { fullTime } from '../../ui/time'
import { CannotHalt } from '../agents'
import { AgentReview } from '../review'

const FIRST_SHOWN = 6

const timesInWords = ({ calls, stopped }: Target) =>
  stopped === calls ? 'stopped' : calls > 1 ? `${formatCount(calls)}×` : ''

interface TargetsProps {
  title: string
  agent: Agent
  targets: SessionOverview['hosts']
}

/** Each opens the latest call that named it. */
function Targets({ title, agent: { id, project }, targets: { items, total } }: TargetsProps) {
  const [showsAll, setShowsAll] = useState(false)
  if (total === 0) return null
  const shown = showsAll ? items : items.slice(0, FIRST_SHOWN)
  const fromProject = (name: string) =>
    project && isInside(name, project) ? name.slice(project.length + 1) || '.' : name
  return (
    <section className="session-targets" aria-label={title}>
      <h3>
        {title} <span className="faint number">{formatCount(total)}</span>
      </h3>
      <ul>
        {shown.map((target) => (
          <li key={target.key + target.name}>
            <button
              type="button"
              className="row"
              title={target.name}
              onClick={() => showSession(id, { step: target.key })}
            >
              <code className="clip">{fromProject(target.name)}</code>
              <span className="faint small number push-right">{timesInWords(target)}</span>
            </button>
          </li>
        ))}
      </ul>
      {shown.length < items.length && (
        <button type="button" className="link small" onClick={() => setShowsAll(true)}>
          Show {formatCount(items.length - shown.length)} more
        </button>
      )}
      {showsAll && items.length < total && (
        <p className="small">These are the latest. The filter finds the others.</p>
      )}
    </section>
  )
}

function countsInWords({ turns, calls, failed, stopped }: SessionOverview): string {
  const notable = Object.entries({ failed, stopped })
    .filter(([, count]) => count > 0)
    .map(([word, count]) => `${formatCount(count)} ${word}`)
  return [`${plural(calls, 'call')} in ${plural(turns, 'turn')}`, ...notable].join(' · ')
}

export function SessionSummary({ agent }: { agent: Agent }) {
  const { data, error } = useApiQuery('sessions.overview', { agent: agent.id }, { pauseMs: 2000 })
  const subagents = (data?.subagents ?? []).map(({ id, type, calls, key }) => ({
    name: type ?? id,
    stopped: -1,
    calls,
    key,
  }))
  return (
    <aside className="detail" aria-label="Session summary">
      <div className="detail-body" tabIndex={0} role="group" aria-label="Summary">
        {error && <ErrorMessage>{error}</ErrorMessage>}
        {data && data.calls > 0 && (
          <>
            <p>
              <strong>{countsInWords(data)}</strong>
            </p>
            <Targets title="Hosts" agent={agent} targets={data.hosts} />
            <Targets title="Files changed" agent={agent} targets={data.writes} />
            <Targets title="Files read" agent={agent} targets={data.reads} />
            <Targets
              title="Subagents"
              agent={agent}
              targets={{ items: subagents, total: subagents.length }}
            />
            <p className="small">
              These are the files and hosts that calls named. What a script or a build touches is
              not seen.
              {data.unsummarized > 0 &&
                ` For ${plural(data.unsummarized, 'call')}, only the tool’s name was recorded.`}
            </p>
          </>
        )}
        <CannotHalt agent={agent} />
        {hasReadableTranscripts(agent.kind) && <AgentReview agent={agent} />}
        <Facts
          facts={[
            ['Tool', agent.tool],
            ['Project', agent.project, true],
            ['Branch', agent.branch, true],
            ['Started', fullTime(agent.startedAt)],
            ['Id', agent.id, true],
          ]}
        />
        {!agent.whyNotHalt && agent.whyNotTerminate && (
          <p className="small faint">Terminate is not available. {agent.whyNotTerminate}</p>
        )}
      </div>
    </aside>
  )
}
