import { Ban, Hourglass, SquareTerminal } from 'lucide-react'
import { useEffect, useState } from 'react'
import type { ApprovalRequest } from '#shared/features/approvals/api'
import { formatTime } from '../../ui/time'

function Countdown({ until }: { until: number }) {
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500)
    return () => clearInterval(timer)
  }, [])
  const seconds = Math.max(0, Math.ceil((until - now) / 1000))
  return `${seconds < 120 ? `${seconds} s` : `${Math.floor(seconds / 60)} min`} left`
}

const STATES = {
  waiting: { icon: Hourglass, label: 'Waiting' },
  prompted: { icon: SquareTerminal, label: 'Asking in its terminal' },
  refused: { icon: Ban, label: 'Refused for now' },
}

export function RequestState({ request }: { request: ApprovalRequest }) {
  const { state, waitsUntil, attempts } = request
  const { icon: Icon, label } = STATES[state]
  return (
    <span className="request-state" data-waiting={state === 'waiting'}>
      <Icon aria-hidden />
      <span>
        {label}
        {waitsUntil !== null && (
          <>
            , <Countdown until={waitsUntil} />
          </>
        )}
        {attempts > 1 && `, ${attempts} tries`}
      </span>
    </span>
  )
}

export function stateInWords({ state, createdAt, expiresAt }: ApprovalRequest): string {
  if (state === 'waiting')
    return `The agent asked at ${formatTime(createdAt)}. Unless you answer in time, the call is refused or the agent asks in its own terminal.`
  const ending = `Allowing lets this exact call through when the agent tries it again. The request lapses at ${formatTime(expiresAt)}.`
  return state === 'prompted'
    ? `The agent put the question in its own terminal, so answer it there. ${ending}`
    : `The call did not run, and the agent was told to wait for you. ${ending}`
}
