import { Inbox } from 'lucide-react'
import { useEffect, useRef } from 'react'
import type { ApprovalRequest } from '#shared/features/approvals/api'
import { printable } from '#shared/util/printable'
import { AgentName } from '../../ui/AgentName'
import { showScreen } from '../../ui/navigation'
import { Pending, Placeholder, StaleWarning } from '../../ui/Placeholder'
import { useKeys } from '../../ui/use-keys'
import { isWaiting, useAgentName, useRequests } from './requests'
import { RequestState } from './RequestState'
import { RequestView } from './RequestView'
import { showRequest, useShownRequest } from './shown-request'

const MAX_ROW_LENGTH = 200

function InboxRow({ request, isSelected }: { request: ApprovalRequest; isSelected: boolean }) {
  const name = useAgentName(request.agent, request.agentName)
  const button = useRef<HTMLButtonElement>(null)
  useEffect(() => {
    if (!isSelected) return
    button.current?.scrollIntoView({ block: 'nearest' })
    if (document.activeElement?.matches('.inbox-row')) button.current?.focus()
  }, [isSelected])
  return (
    <li>
      <button
        ref={button}
        type="button"
        className="inbox-row"
        aria-current={isSelected || undefined}
        onClick={() => showRequest(request.id)}
      >
        <AgentName name={name} isBrief />
        <code className="clip">{printable(request.command, MAX_ROW_LENGTH)}</code>
        <RequestState request={request} />
      </button>
    </li>
  )
}

function Requests({ requests }: { requests: ApprovalRequest[] }) {
  const shownId = useShownRequest(({ id }) => id)
  const selected =
    requests.find(({ id }) => id === shownId) ?? requests.find(isWaiting) ?? requests[0]!
  useEffect(() => showRequest(selected.id), [selected.id])
  const step = (by: number) =>
    showRequest((requests[requests.indexOf(selected) + by] ?? selected).id)
  useKeys({ j: () => step(1), k: () => step(-1) })

  return (
    <div className="split">
      <ul className="inbox-list" aria-label="Requests">
        {requests.map((request) => (
          <InboxRow key={request.id} request={request} isSelected={request === selected} />
        ))}
      </ul>
      <div className="inbox-request">
        <RequestView key={selected.id} request={selected} isInInbox inheritsFocus />
      </div>
    </div>
  )
}

/** Every agent's open requests, oldest first. */
export function InboxScreen() {
  const { data: requests, error } = useRequests()
  return (
    <>
      <div className="screen-bar">
        <h1>Approvals</h1>
        {requests && <StaleWarning error={error} />}
        <button
          type="button"
          className="button quiet push-right"
          onClick={() => showScreen('policy')}
        >
          Policy and grants
        </button>
      </div>
      {!requests ? (
        <Pending what="the requests" error={error} />
      ) : requests.length > 0 ? (
        <Requests requests={requests} />
      ) : (
        <Placeholder icon={Inbox} title="Nothing to approve">
          <p>
            When an agent makes a call that your policy says to ask about, such as discarding
            uncommitted work, it waits here for your answer.
          </p>
        </Placeholder>
      )}
    </>
  )
}
