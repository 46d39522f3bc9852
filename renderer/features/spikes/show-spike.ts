import { call } from '../../api/client'
import { searchHistory, showEvent } from '../../ui/navigation'
import { attempt } from '../../ui/Toast'

/** Lists the events or calls that made up a spike, with the spike itself open beside them. */
export function showSpike(event: number): void {
  attempt('open the spike', async () => {
    const extent = await call('spikes.extent', { event })
    if (!extent) return showEvent(event)
    const { from, to, isOfCalls, agents, rules } = extent
    const facets = { agents, rules, kinds: isOfCalls ? [] : ['finding', 'leak'] }
    return searchHistory({ facets, zoom: { from, to }, isOfCalls }, event)
  })
}
