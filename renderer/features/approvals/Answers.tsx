import { OctagonPause } from 'lucide-react'
import { useId, useState, type ReactNode } from 'react'
import type { ApprovalRequest, ApprovalScope, Grant } from '#shared/features/approvals/api'
import { printable } from '#shared/util/printable'
import { call, changes } from '../../api/client'
import { attempt, toast } from '../../ui/Toast'
import { useKeys } from '../../ui/use-keys'
import { halt } from '../agents'
import { ignoreSecondClick, useArmed } from './use-armed'

const SCOPES: Record<ApprovalScope, { label: string; key: string }> = {
  once: { label: 'Allow once', key: '1' },
  session: { label: 'Allow for this session', key: '2' },
  project: { label: 'Allow for this project', key: '3' },
}

/** A longer subject would push the call out of view, and the request lists it anyway. */
const MAX_QUOTED = 80

async function allow(id: string, scope: ApprovalScope): Promise<string> {
  const { state } = await call('approvals.approve', { id, for: scope })
  const allowed = scope === 'once' ? 'Allowed once.' : `Allowed for this ${scope}.`
  return state === 'waiting' ? allowed : `${allowed} Tell the agent to try again.`
}

async function deny(id: string): Promise<string> {
  await call('approvals.deny', { id })
  return 'Denied.'
}

/** A grant holds for a rule and its subject, and not for the stake that was shown with them. */
function coverOf({ concerns, project }: ApprovalRequest, scope: Grant['scope']): string {
  const [first, ...others] = new Set(concerns.map(({ subject }) => `“${printable(subject)}”`))
  const isShort = first !== undefined && others.length === 0 && first.length <= MAX_QUOTED
  const holder =
    scope === 'session'
      ? 'this agent for 7 days'
      : `any agent in ${printable(project ?? '')} until you revoke it`
  return `${isShort ? `Every ${first}` : 'Each action listed above,'} by ${holder}, whatever is at stake.`
}

interface Props {
  request: ApprovalRequest
  /** Single keys answer only in the inbox. On other screens they mean other things. */
  hasKeys: boolean
  onAnswered?: () => void
}

export function Answers({ request, hasKeys, onAnswered }: Props) {
  const { id, agent, concerns, scopes } = request
  const isArmed = useArmed()
  const coverId = useId()
  const [isAnswering, setAnswering] = useState(false)

  function answer(what: string, send: () => Promise<string>): void {
    if (!isArmed || isAnswering) return
    setAnswering(true)
    ignoreSecondClick()
    attempt(what, async () => {
      try {
        toast({ text: await send() })
        onAnswered?.()
      } catch (error) {
        setAnswering(false)
        throw error
      } finally {
        changes.emit()
      }
    })
  }

  function haltAgent(): void {
    if (!isArmed || agent === null) return
    ignoreSecondClick()
    halt(agent, concerns[0]?.reason)
    onAnswered?.()
  }

  const actions: Record<string, () => void> = {
    d: () => answer('deny the call', () => deny(id)),
    h: haltAgent,
  }
  for (const scope of scopes)
    actions[SCOPES[scope].key] = () => answer('allow the call', () => allow(id, scope))
  useKeys(hasKeys ? actions : {})

  const choice = (key: string, className: string, label: ReactNode, cover?: string) => (
    <button
      key={key}
      type="button"
      className={`button ${className}`}
      aria-describedby={cover}
      aria-disabled={!isArmed || isAnswering}
      aria-keyshortcuts={hasKeys ? key : undefined}
      onClick={actions[key]}
    >
      {label}
      {hasKeys && <kbd aria-hidden>{key}</kbd>}
    </button>
  )

  const haltLabel = (
    <>
      <OctagonPause aria-hidden />
      Halt
    </>
  )
  return (
    <div className="request-answers">
      <div className="row">
        {choice('d', 'primary', 'Deny')}
        {agent !== null && choice('h', '', haltLabel)}
      </div>
      {scopes.map((scope) => (
        <div key={scope} className="request-scope">
          {choice(SCOPES[scope].key, '', SCOPES[scope].label, coverId + scope)}
          <p id={coverId + scope}>
            {scope === 'once' ? 'This exact call, one time.' : coverOf(request, scope)}
          </p>
        </div>
      ))}
    </div>
  )
}
