import { Hand, X } from 'lucide-react'
import { useEffect, useState } from 'react'
import { create } from 'zustand'
import type { ApprovalRequest } from '#shared/features/approvals/api'
import { IconButton } from '../../ui/IconButton'
import { showScreen } from '../../ui/navigation'
import { isWaiting, useRequests } from './requests'
import { RequestView } from './RequestView'
import { showRequest } from './shown-request'
import { ignoreSecondClick } from './use-armed'

/** A call that is made again is asked about again. */
const attemptOf = ({ id, attempts }: ApprovalRequest) => `${id} ${attempts}`

/** The attempts that were put away. A store, because the prompt is unmounted while the inbox is open. */
const useHidden = create<{ hidden: string[] }>(() => ({ hidden: [] }))

/** Floats over any screen while a call waits. It takes no focus, and moves nothing. */
export function ApprovalPrompt() {
  const { data: requests = [] } = useRequests()
  const [shownId, setShownId] = useState<string | null>(null)
  const { hidden } = useHidden()
  const [wasUsed, setUsed] = useState(false)
  const unseen = requests.filter((request) => !hidden.includes(attemptOf(request)))
  // It stays when the wait runs out, so that it does not vanish from under the pointer.
  const shown = unseen.find(({ id }) => id === shownId)
  const request = shown && isWaiting(shown) ? shown : (unseen.find(isWaiting) ?? shown)
  const id = request?.id ?? null
  if (id !== shownId) setShownId(id)
  // The inbox then opens on the same request.
  useEffect(() => showRequest(id), [id])
  if (!request) {
    if (wasUsed) setUsed(false)
    return null
  }

  const hide = (some: ApprovalRequest[]) =>
    useHidden.setState({ hidden: [...hidden, ...some.map(attemptOf)] })
  const others = requests.length - 1
  return (
    <aside className="approval-prompt" data-severity="medium" aria-label="Approval needed">
      <div className="approval-prompt-bar row">
        <Hand aria-hidden />
        <strong role="alert">An agent needs your approval</strong>
        <button
          type="button"
          className="button quiet push-right"
          onClick={() => showScreen('approvals')}
        >
          {others > 0 ? `${others} more in the inbox` : 'Open the inbox'}
          <kbd aria-hidden>i</kbd>
        </button>
        <IconButton
          icon={X}
          label="Answer later"
          onClick={() => {
            ignoreSecondClick()
            hide(requests)
          }}
        />
      </div>
      <RequestView
        key={request.id}
        request={request}
        isInInbox={false}
        inheritsFocus={wasUsed}
        onAnswered={() => {
          setUsed(true)
          hide([request])
        }}
      />
    </aside>
  )
}
