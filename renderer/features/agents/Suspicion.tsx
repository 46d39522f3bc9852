import { ShieldQuestion } from 'lucide-react'
import type { Agent } from '#shared/features/agents/api'
import { printable } from '#shared/util/printable'
import { call } from '../../api/client'
import { attempt, toast } from '../../ui/Toast'

/** The story so far, and the way to end the extra questions. */
export function Suspicion({ agent: { id, name, suspicion } }: { agent: Agent }) {
  if (suspicion === null) return null
  const clear = () =>
    attempt('clear the suspicion', async () => {
      await call('agents.clearSuspicion', { id })
      toast({ text: 'Cleared. This agent is treated like any other again.' })
    })
  return (
    <div className="banner suspicion" data-severity="high">
      <ShieldQuestion aria-hidden />
      <p>
        <strong>Under suspicion.</strong> {printable(suspicion)}.
      </p>
      <button
        type="button"
        className="link"
        aria-label={`Clear the suspicion of ${name}`}
        onClick={clear}
      >
        Clear
      </button>
    </div>
  )
}
