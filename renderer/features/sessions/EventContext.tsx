import { useState } from 'react'
import type { PerchEvent } from '#shared/api/events'
import type { Surroundings } from '#shared/features/sessions/api'
import { callText } from '#shared/features/sessions/words'
import { useApiQuery } from '../../api/query'
import { showSession, useNavigation } from '../../ui/navigation'
import { ErrorMessage } from '../../ui/Placeholder'
import { CallExcerpt, PromptExcerpt } from '../excerpts'
import { CallFacts } from './CallFacts'
import { StepRow } from './StepRow'

/** The transcript is read only when the user asks for it. */
function FullText({ event, around }: { event: PerchEvent; around: Surroundings }) {
  const [isOpen, setOpen] = useState(false)
  const { agent, call, callId } = around
  const time = call?.time ?? Date.parse(event.time)
  const tool = call?.toolName ?? event.tool
  const isOfCall = Boolean(callId ?? tool)
  if (agent === null || !(isOfCall || (event.kind === 'leak' && event.agentKind))) return null
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{isOfCall ? 'Full call, prompt and result' : 'The prompt'}</summary>
      {isOpen && isOfCall && (
        <CallExcerpt {...{ agent, callId, time, tool }} summary={call?.summary} finding={event} />
      )}
      {isOpen && !isOfCall && <PromptExcerpt {...{ agent, time }} finding={event} />}
    </details>
  )
}

/** The call that an event is about, and the steps before and after. */
export function EventContext({ event }: { event: PerchEvent }) {
  const { data, error } = useApiQuery('sessions.around', { eventId: event.id }, { pauseMs: 1000 })
  const isOnPage = useNavigation(({ screen, agent }) => screen === 'agents' && agent !== null)
  if (!data)
    return error && <ErrorMessage>Could not load the steps around it. {error}</ErrorMessage>
  const { agent, call, steps } = data
  if (agent === null) return null
  return (
    <section className="event-context" aria-label="What the agent did">
      <h3>What the agent did</h3>
      {call && <pre>{callText(call)}</pre>}
      {call && <CallFacts call={call} />}
      <FullText event={event} around={data} />
      {!isOnPage && steps.length > 1 && (
        <ul className="card" aria-label="Steps around it">
          {steps.map((step) => (
            <li key={step.key}>
              <StepRow
                step={step}
                isSelected={step.key === `e${event.id}`}
                onOpen={() => showSession(agent, { step: step.key })}
              />
            </li>
          ))}
        </ul>
      )}
      {!isOnPage && (
        <button
          type="button"
          className="link small"
          onClick={() => showSession(agent, { event: event.id })}
        >
          Show it in the session
        </button>
      )}
    </section>
  )
}
