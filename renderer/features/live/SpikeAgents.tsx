import type { PerchEvent } from '#shared/api/events'
import { AgentControl } from '../agents/AgentControl'
import { call } from '../../api/client'
import { useQuery } from '../../api/use-query'

/** Halt for the agents behind a spike, other than the one that its event names. */
export function SpikeAgents({ event, reason }: { event: PerchEvent; reason: string }) {
  const { data = [] } = useQuery(event.id, () => call('spikes.agents', { event: event.id }), {
    pauseMs: 1000,
  })
  return data
    .filter((id) => id !== event.agent)
    .map((id) => <AgentControl key={id} id={id} reason={reason} />)
}
