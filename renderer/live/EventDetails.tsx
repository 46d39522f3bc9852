import type { Acknowledgement, PerchEvent } from '#shared/api/events'
import { explain, outcome } from '#shared/events/explain'
import { fullTime, shortTime } from '../common/time'

export function EventStory({ event }: { event: PerchEvent }) {
  const { title, meaning, advice } = explain(event)
  const { label, sentence } = outcome(event)
  return (
    <>
      <div className="detail-lead">
        <h2>{title}</h2>
        <p>{meaning}</p>
        {event.detail && <pre>{event.detail}</pre>}
      </div>
      <section>
        <h3>Was it stopped?</h3>
        <p>
          <strong>{label}.</strong> {sentence}
        </p>
      </section>
      <section>
        <h3>What to do</h3>
        <p>{advice}</p>
      </section>
    </>
  )
}

export function EventFacts({ event, agent }: { event: PerchEvent; agent: string }) {
  const facts: [label: string, value: string | null, isCode?: boolean][] = [
    ['Time', fullTime(Date.parse(event.time))],
    ['Agent', agent],
    ['Agent id', event.agent, true],
    ['Project', event.project, true],
    ['Rule', event.rule, true],
    ['Found by', event.scanner, true],
    ['Confidence', event.confidence],
    ['Source', event.line > 0 ? `${event.source}:${event.line}` : event.source, true],
    ['Event id', String(event.id), true],
  ]
  return (
    <dl className="facts">
      {facts.map(
        ([label, value, isCode]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{isCode ? <code>{value}</code> : value}</dd>
            </div>
          ),
      )}
    </dl>
  )
}

const ORIGINS: Record<string, string> = {
  window: 'the window',
  browser: 'a browser',
  cli: 'the command line',
}

export function AcknowledgedBy({
  acknowledgement,
}: {
  acknowledgement: Acknowledgement | null | undefined
}) {
  if (!acknowledgement) return null
  const { time, origin, note } = acknowledgement
  return (
    <p className="small acknowledged-by">
      <span className="faint">
        Acknowledged {shortTime(time)} from {ORIGINS[origin] ?? origin}
      </span>
      {note && <q>{note}</q>}
    </p>
  )
}
