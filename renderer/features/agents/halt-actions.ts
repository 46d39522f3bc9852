import { call } from '../../api/client'
import { onFirstClick } from '../../ui/first-click'
import { attempt, toast } from '../../ui/Toast'

/** No confirmation: a halt is urgent, and resuming undoes it. A null agent is all of them. */
export function halt(agent: string | null, reason?: string): void {
  attempt('halt', async () => {
    const { warning } = await call('halts.halt', { agent, reason })
    const held =
      agent === null ? 'All guarded agents are held.' : 'Held: its next action will be refused.'
    toast({ text: warning ?? held, isError: warning !== null })
  })
}

export function resume(agent: string | null): void {
  attempt('resume', async () => {
    await call('halts.resume', { agent })
    toast({
      text: agent === null ? 'All halts are lifted.' : 'Resumed. Prompt the agent to go on.',
    })
  })
}

/** Resume appears where Halt was, so the second half of a hasty double click must not undo the first. */
export function resumeOnClick(agent: string | null) {
  return onFirstClick(() => resume(agent))
}
