import { describeOutcome } from '#shared/events/outcomes'
import { useApiQuery } from '../../api/query'
import { agentLabel } from '../../ui/agent-label'
import { ErrorMessage } from '../../ui/Placeholder'
import { SeverityMark } from '../../ui/SeverityMark'
import { fullTime, shortTime } from '../../ui/time'
import { acknowledge } from '../../ui/events/acknowledge'
import { showSession } from '../../ui/navigation'

export function Trips({ id }: { id: string }) {
  const { data, error } = useApiQuery('tripwires.trips', { id })
  const open = data?.events.filter(({ alert, acknowledged }) => alert && !acknowledged) ?? []
  return (
    <section>
      <div className="row">
        <h3>Trips</h3>
        {open.length > 0 && (
          <button
            type="button"
            className="link small push-right"
            onClick={() => acknowledge({ ids: open.map((event) => event.id) })}
          >
            Acknowledge {open.length}
          </button>
        )}
      </div>
      {error && <ErrorMessage>{error}</ErrorMessage>}
      {data?.events.length === 0 && <p>It has never tripped.</p>}
      <ul className="trips" aria-label="Trips">
        {data?.events.map(
          ({ id: eventId, time, severity, detail, agent, kind, outcome, exposure }) => (
            <li key={eventId}>
              <div className="row">
                <SeverityMark severity={severity} />
                <time className="faint number push-right" title={fullTime(Date.parse(time))}>
                  {shortTime(Date.parse(time))}
                </time>
              </div>
              <p>{detail.replace(/^Tripwire “.*” \(\w+\) found/, 'Found')}</p>
              {kind !== 'integrity' && (
                <p>
                  <strong>{describeOutcome({ outcome, exposure }).label}.</strong>{' '}
                  {describeOutcome({ outcome, exposure }).sentence}
                </p>
              )}
              {agent && (
                <button
                  type="button"
                  className="link agent-link"
                  onClick={() => showSession(agent)}
                >
                  {agentLabel(agent, data.agentNames)}
                </button>
              )}
            </li>
          ),
        )}
      </ul>
    </section>
  )
}
