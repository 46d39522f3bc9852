import './steps.css'
import { Ban, CircleX, MessageSquare, UserRound } from 'lucide-react'
import type { ReactNode } from 'react'
import { ruleTitle } from '#shared/events/explain'
import { describeOutcome } from '#shared/events/outcomes'
import type { CallStep, Step } from '#shared/features/sessions/api'
import {
  callText,
  durationInWords,
  ENDING_WORDS,
  stepInWords,
  VERDICT_WORDS,
} from '#shared/features/sessions/words'
import { useFocusWhenSelected } from '../../ui/list-focus'
import { severityLabel, SeverityShape } from '../../ui/SeverityMark'
import { fullTime, shortTime } from '../../ui/time'
import { PromptLine } from '../excerpts'

export const isTurnStart = (step: Step) =>
  step.type === 'moment' && step.moment === 'prompt' && step.subagent === null

/** An ordinary call carries no tag, so that the others stand out. */
function CallLine({ call }: { call: CallStep }) {
  const { verdict, ending, durationMs } = call
  const judged = VERDICT_WORDS[verdict]
  return (
    <>
      <code className="clip step-text">{callText(call)}</code>
      {judged && (
        <span className={ending === 'stopped' ? 'tag solid' : 'tag'}>
          {ending === 'stopped' && <Ban aria-hidden />}
          {judged}
        </span>
      )}
      {(ending === 'failed' || ending === 'withheld') && (
        <span className="tag">
          {ending === 'failed' && <CircleX aria-hidden />}
          {ENDING_WORDS[ending]}
        </span>
      )}
      <span className="step-duration faint number">
        {ending === 'pending' ? 'no result' : durationMs !== null && durationInWords(durationMs)}
      </span>
    </>
  )
}

function Line({ step, agent }: { step: Step; agent?: string }) {
  if (step.type === 'call') return <CallLine call={step} />
  if (step.type === 'event') {
    const { event } = step
    return (
      <>
        <span role="img" aria-label={severityLabel(event.severity)}>
          <SeverityShape severity={event.severity} />
        </span>
        <span className="clip step-text">
          <strong className="toned">{ruleTitle(event.rule)}</strong>{' '}
          <span className="faint">{event.detail}</span>
        </span>
        <span className="tag step-outcome">{describeOutcome(event).label}</span>
        <span className="step-duration" />
      </>
    )
  }
  const { words, text } = stepInWords(step)
  if (isTurnStart(step))
    return (
      <>
        <MessageSquare aria-hidden />
        <strong>{words}</strong>
        {agent && <PromptLine key={step.time} agent={agent} time={step.time} />}
      </>
    )
  return (
    <>
      {step.type === 'action' && <UserRound aria-hidden />}
      <span className="clip step-text">
        <span className={step.type === 'action' ? undefined : 'faint'}>{words}</span> {text}
      </span>
    </>
  )
}

interface Props {
  step: Step
  /** With it, a prompt's text is read from that agent's transcript. */
  agent?: string
  isSelected?: boolean
  /** Given by a list that is one stop for Tab, and whose focus follows its selection. */
  isTabStop?: boolean
  onOpen: () => void
  children?: ReactNode
}

export function StepRow({ step, agent, isSelected, isTabStop, onOpen, children }: Props) {
  const isSubagents = step.type !== 'action' && step.subagent !== null
  const isHeading = step.type === 'moment' && step.moment.startsWith('subagent')
  const button = useFocusWhenSelected(Boolean(isSelected && isTabStop), { preventScroll: true })
  return (
    <button
      ref={button}
      tabIndex={isTabStop === false ? -1 : 0}
      type="button"
      className="step"
      data-kind={isTurnStart(step) ? 'turn' : step.type}
      data-severity={step.type === 'event' ? step.event.severity : undefined}
      aria-current={isSelected || undefined}
      onClick={onOpen}
    >
      <time className="faint number" title={fullTime(step.time)}>
        {shortTime(step.time)}
      </time>
      {isSubagents && !isHeading && (
        <span className="step-nesting">
          <span className="visually-hidden">Subagent:</span>
        </span>
      )}
      <Line step={step} agent={agent} />
      {children}
    </button>
  )
}
