import { CALM_MS } from '#shared/features/spikes/detector'
import { episode as storedEpisode, isCalls, type Episode } from '#shared/features/spikes/model'
import { inWords } from '#shared/features/spikes/words'
import type { Store } from '#electron/monitor/db/store'
import { raiseMonitorEvent } from '#electron/monitor/ingest/monitor-events'

const parse = (text: string) => storedEpisode.parse(JSON.parse(text))

/** The episodes that lines of these times could belong to, with the ids of their events. */
export function episodesNear({ sql }: Store, times: number[]): Map<Episode, number> {
  if (times.length === 0) return new Map()
  const rows = sql.rows<{ id: number; episode: string }>(
    'SELECT event_id AS id, episode FROM spike_episodes WHERE end_time >= ? AND start_time <= ?',
    Math.min(...times) - CALM_MS,
    Math.max(...times) + CALM_MS,
  )
  return new Map(rows.map(({ id, episode }) => [parse(episode), id]))
}

export function episodeOf({ sql }: Store, eventId: number): Episode | null {
  const text = sql.value<string>('SELECT episode FROM spike_episodes WHERE event_id = ?', eventId)
  return text ? parse(text) : null
}

export function saveEpisode({ sql }: Store, eventId: number, episode: Episode): void {
  const query = 'INSERT OR REPLACE INTO spike_episodes VALUES (?, ?, ?, ?)'
  sql.run(query, eventId, episode.start, episode.end, JSON.stringify(episode))
}

export function describeEpisode(store: Store, episode: Episode): string {
  const agents = [...episode.agents.map(({ name }) => name), ...episode.culprits]
  return inWords(episode, store.agents.names(agents))
}

/** Stores the episode's one event, and gives its id. */
export function announce(store: Store, episode: Episode, hasHalted: boolean): number {
  raiseMonitorEvent(store, store.sql.db.name, {
    kind: 'spike',
    rule: isCalls(episode.series[0]!) ? 'call_spike' : 'violation_spike',
    severity: 'high',
    time: episode.flaggedAt,
    agent: episode.culprits[0] ?? null,
    action: hasHalted ? 'halt' : null,
    outcome: hasHalted ? 'halt-requested' : 'not-halted',
    detail: describeEpisode(store, episode),
  })
  return store.events.lastId()
}
