import { OctagonPause } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import type { ApprovalRequest, ApprovalScope } from '#shared/features/approvals/api'
import { listInWords } from '#shared/util/lists'
import { printable } from '#shared/util/printable'
import { call, changes } from '../../api/client'
import { onFirstClick } from '../../ui/first-click'
import { attempt, toast } from '../../ui/Toast'
import { useKeys } from '../../ui/use-keys'
import { halt } from '../agents'
import { ignoreSecondClick, useArmed } from './use-armed'

const SCOPES: Record<ApprovalScope, { label: string; key: string }> = {
  once: { label: 'Allow once', key: '1' },
  session: { label: 'For this session', key: '2' },
  project: { label: 'For this project', key: '3' },
}

async function allow(id: string, scope: ApprovalScope): Promise<string> {
  const { state } = await call('approvals.approve', { id, for: scope })
  const allowed = scope === 'once' ? 'Allowed once.' : `Allowed for this ${scope}.`
  return state === 'waiting' ? allowed : `${allowed} Tell the agent to try again.`
}

async function deny(id: string): Promise<string> {
  await call('approvals.deny', { id })
  return 'Denied.'
}

function Covers({ request: { concerns, scopes, project } }: { request: ApprovalRequest }) {
  const subjects = listInWords(
    [...new Set(concerns.map(({ subject }) => `“${printable(subject)}”`))],
    'and',
  )
  const covers: Record<ApprovalScope, string> = {
    once: 'This exact call, one time.',
    session: `Every ${subjects} by this agent for 7 days, whatever is then at stake.`,
    project: `Every ${subjects} by any agent in ${printable(project ?? '')}, whatever is then at stake, until you revoke it.`,
  }
  return (
    <div className="request-covers" tabIndex={0} role="group" aria-label="What allowing covers">
      <dl>
        {scopes.map((scope) => (
          <div key={scope}>
            <dt>{scope}</dt>
            <dd>{covers[scope]}</dd>
          </div>
        ))}
      </dl>
    </div>
  )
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
  const isAnswering = useRef(false)

  function answer(what: string, send: () => Promise<string>): void {
    if (!isArmed || isAnswering.current) return
    isAnswering.current = true
    ignoreSecondClick()
    attempt(what, async () => {
      try {
        toast({ text: await send() })
        onAnswered?.()
      } catch (error) {
        isAnswering.current = false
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
  useKeys(hasKeys ? actions : {}, { repeats: false })

  const choice = (key: string, className: string, label: ReactNode, name?: string) => (
    <button
      key={key}
      type="button"
      className={`button ${className}`}
      aria-label={name}
      aria-disabled={!isArmed}
      aria-keyshortcuts={hasKeys ? key : undefined}
      onClick={onFirstClick(actions[key]!)}
      // A held Enter clicks again and again.
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
    >
      {label}
      {hasKeys && <kbd aria-hidden>{key}</kbd>}
    </button>
  )

  return (
    <div className="request-answers">
      <Covers request={request} />
      <div className="row">
        {choice('d', 'primary', 'Deny')}
        {agent !== null &&
          choice(
            'h',
            '',
            <>
              <OctagonPause aria-hidden />
              Halt
            </>,
          )}
        {scopes.map((scope) => {
          const { key, label } = SCOPES[scope]
          return scope === 'once'
            ? choice(key, 'push-right', label)
            : choice(key, '', label, `Allow for this ${scope}`)
        })}
      </div>
    </div>
  )
}
