import type { ListedEvent, PerchEvent } from '#shared/api/events'
import { HARMLESS_WORDS } from '#shared/detection/leaks/vocabulary'
import { explain } from '#shared/events/explain'
import { describeNoAlert } from '#shared/events/no-alert'
import { describeOutcome } from '#shared/events/outcomes'
import { AgentControl } from '../agents'
import { Facts } from '../../ui/Facts'
import { Prose } from '../../ui/Prose'
import { fullTime } from '../../ui/time'
import { showTripwire } from '../../ui/navigation'
import { Snooze } from '../alerts'
import { showSpike, SpikeAgents } from '../spikes'
import { NotSensitive } from '../leaks'
import { AppliedPolicy } from '../policy'
import { ReportButton } from '../report'
import { EventContext } from '../sessions'
import { isTrip } from '#shared/events/alerts'
import { MINUTE_MS } from '#shared/util/time'

export function EventExplanation({ event }: { event: ListedEvent }) {
  const { title, meaning, advice } = explain(event)
  const { label, sentence } = describeOutcome(event)
  return (
    <>
      <div className="detail-lead">
        <h2>{title}</h2>
        <p>{meaning}</p>
        {event.detail && <pre>{event.detail}</pre>}
        {event.tripwire && (
          <button type="button" className="link small" onClick={() => showTripwire(event.tripwire)}>
            Open the tripwire
          </button>
        )}
        {event.kind === 'spike' && (
          <button type="button" className="link small" onClick={() => showSpike(event.id)}>
            List what made up this spike
          </button>
        )}
      </div>
      {event.agent && <AgentControl id={event.agent} reason={title} />}
      {event.kind === 'spike' && <SpikeAgents event={event} reason={title} />}
      <section>
        <h3>Was it stopped?</h3>
        <p>
          <strong>{label}.</strong> {sentence}
        </p>
      </section>
      <EventContext key={event.id} event={event} />
      {event.noAlertReason && (
        <section>
          <h3>Why is it not an alert?</h3>
          <p>
            {describeNoAlert(event.noAlertReason).sentence}
            {event.noAlertReason === 'harmless' &&
              event.harmless &&
              ` ${HARMLESS_WORDS[event.harmless]}.`}
          </p>
        </section>
      )}
      <AppliedPolicy event={event} />
      <section>
        <h3>What to do</h3>
        <p>
          <Prose text={advice} />
        </p>
      </section>
      {event.kind === 'leak' && !isTrip(event.rule) && (
        <div>
          <NotSensitive value={{ event: event.id }} rule={event.rule} place={event.place} />
        </div>
      )}
      <Snooze event={event} />
      <div>
        <ReportButton about={{ event: event.id }} />
      </div>
    </>
  )
}

function eventTimeLabel(time: number): string {
  const isInFuture = time > Date.now() + 5 * MINUTE_MS
  return `${fullTime(time)}${isInFuture ? ' (in the future, so listed by when it arrived)' : ''}`
}

export function EventFacts({ event }: { event: PerchEvent }) {
  return (
    <Facts
      facts={[
        ['Time', eventTimeLabel(Date.parse(event.time))],
        ['Agent id', event.agent, true],
        ['Machine', event.host],
        ['Project', event.project, true],
        ['Variable', event.variable, true],
        ['File', event.placeLine ? `${event.place}:${event.placeLine}` : null, true],
        [event.exposure === 'sent' ? 'Sent to' : 'Addressed to', event.destination, true],
        ['Rule', event.rule, true],
        ['Found by', event.scanner, true],
        ['Confidence', event.confidence],
        ['Source', event.line > 0 ? `${event.source}:${event.line}` : event.source, true],
        ['Event id', String(event.id), true],
      ]}
    />
  )
}
