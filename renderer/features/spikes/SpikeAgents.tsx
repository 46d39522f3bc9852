import type { PerchEvent } from '#shared/api/events'
import { AgentControl } from '../agents'
import { useApiQuery } from '../../api/query'

/** Halt for the agents behind a spike, other than the one that its event names. */
export function SpikeAgents({ event, reason }: { event: PerchEvent; reason: string }) {
  const { data = [] } = useApiQuery('spikes.agents', { event: event.id }, { pauseMs: 1000 })
  return data
    .filter((id) => id !== event.agent)
    .map((id) => <AgentControl key={id} id={id} reason={reason} />)
}
