import { keptInWords } from '#shared/features/agents/api'
import { call } from '../../api/client'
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
    const { kept } = await call('halts.resume', { agent, keepOwn: true })
    const ofAll = kept > 0 ? `Resumed. ${keptInWords(kept)}` : 'All halts are lifted.'
    toast({ text: agent === null ? ofAll : 'Resumed. Prompt the agent to go on.' })
  })
}
