import { useEffect, useRef } from 'react'
import { findingGuide } from '#shared/events/finding-guides'
import type { ApprovalRequest } from '#shared/features/approvals/api'
import { printable } from '#shared/util/printable'
import { ErrorMessage } from '../../ui/Placeholder'
import { Prose } from '../../ui/Prose'
import { Answers } from './Answers'
import { CallText } from './CallText'
import { useAgentName, whereFrom } from './requests'
import { RequestState, stateInWords } from './RequestState'

interface Props {
  request: ApprovalRequest
  /** The inbox has room for each rule's meaning, and its own keys. */
  isInInbox: boolean
  /** Takes up the focus that the request before it had. It never takes it from anything. */
  inheritsFocus: boolean
  onAnswered?: () => void
}

/** Give it the request's id as its key, so that each request is armed afresh. */
export function RequestView({ request, isInInbox, inheritsFocus, onAnswered }: Props) {
  const { agent, agentName, toolName, command, isCut, concerns } = request
  const name = useAgentName(agent, agentName)
  const title = useRef<HTMLHeadingElement>(null)
  useEffect(() => {
    if (inheritsFocus && document.activeElement === document.body) title.current?.focus()
  }, [inheritsFocus])

  return (
    <article className="request" aria-label="Request">
      <div className="request-body" tabIndex={0} role="group" aria-label="Details">
        <div className="request-lead">
          <div className="request-title">
            <h2 ref={title} tabIndex={-1}>
              {name}
            </h2>
            <RequestState request={request} />
          </div>
          <p className="small">
            {whereFrom(request)}, calls {printable(toolName) || 'a tool'}
          </p>
        </div>
        {isCut && (
          <ErrorMessage>This is only the start of the call. Allowing runs all of it.</ErrorMessage>
        )}
        <CallText text={command} />
        <ul className="request-concerns" aria-label="At stake">
          {concerns.map(({ rule, reason, subject, stake }, at) => (
            <li key={at}>
              <h3>{printable(stake)}</h3>
              <p>
                {reason}: <code>{printable(subject)}</code>
              </p>
              {isInInbox && concerns[at + 1]?.rule !== rule && (
                <p className="small">
                  <Prose text={findingGuide(rule)?.meaning ?? ''} />
                </p>
              )}
            </li>
          ))}
        </ul>
        {(isInInbox || request.state !== 'waiting') && (
          <p className="small">{stateInWords(request)}</p>
        )}
      </div>
      <Answers request={request} hasKeys={isInInbox} onAnswered={onAnswered} />
    </article>
  )
}
