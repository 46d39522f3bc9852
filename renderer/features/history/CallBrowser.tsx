import { SearchX, SquareTerminal } from 'lucide-react'
import { useState } from 'react'
import { call } from '../../api/client'
import { useCustomQuery } from '../../api/query'
import { agentLabel } from '../../ui/agent-label'
import { AgentName } from '../../ui/AgentName'
import { Chip } from '../../ui/Chip'
import { showSession } from '../../ui/navigation'
import { Pending, Placeholder, StaleWarning } from '../../ui/Placeholder'
import { zoomLabel } from '../../ui/time'
import { timeFilter } from '../../ui/time-range'
import { StepRow } from '../sessions'
import { facetLabel } from './facet-labels'
import { SearchBar } from './SearchBar'
import { showEverything, toggleFacet, useHistoryView, type HistoryView } from './view'

const PAGE = 100
const SHARED_FACETS = ['agents', 'projects'] as const

function NoCalls({ isFiltered }: { isFiltered: boolean }) {
  return isFiltered ? (
    <Placeholder icon={SearchX} title="No call matches">
      <p>Perch keeps a call’s programs, options, paths and hosts, and none of its other text.</p>
      <button type="button" className="button" onClick={showEverything}>
        Show everything
      </button>
    </Placeholder>
  ) : (
    <Placeholder icon={SquareTerminal} title="No tool call yet">
      <p>Each call of a guarded agent is listed here, with its programs, files and hosts.</p>
    </Placeholder>
  )
}

/** The tool calls of every session. */
export function CallBrowser() {
  const view = useHistoryView()
  const [paging, setPaging] = useState<{ view: HistoryView; starts: number[] }>()
  const starts = paging?.view === view ? paging.starts : []
  const { search: text, chosen, zoom } = view
  const { agents, projects } = chosen
  const { data, error } = useCustomQuery(
    ['calls', view, starts],
    () =>
      call('sessions.search', {
        filter: { text, agents, projects, ...timeFilter(view) },
        before: starts.at(-1),
        limit: PAGE,
      }),
    { pauseMs: 2000 },
  )
  const names = data?.agentNames ?? {}
  const turn = (label: string, to: number[] | null) => (
    <button
      type="button"
      className="button"
      disabled={!to}
      onClick={() => setPaging({ view, starts: to! })}
    >
      {label}
    </button>
  )

  return (
    <>
      <SearchBar placeholder="Search programs, files, hosts and tools" />
      <div className="feed-bar">
        {zoom && (
          <Chip label={zoomLabel(zoom)} onRemove={() => useHistoryView.setState({ zoom: null })} />
        )}
        {SHARED_FACETS.flatMap((facet) =>
          chosen[facet].map((value) => (
            <Chip
              key={facet + value}
              label={facetLabel(facet, value, names)}
              onRemove={() => toggleFacet(facet, value)}
            />
          )),
        )}
        <span className="faint small">The latest first. A call opens in its session.</span>
        <span className="push-right" />
        {turn('Newer', starts.length > 0 ? starts.slice(0, -1) : null)}
        {turn('Older', data?.next ? [...starts, data.next] : null)}
      </div>
      {data && <StaleWarning error={error} />}
      {!data ? (
        <Pending what="the calls" error={error} />
      ) : data.calls.length === 0 ? (
        <NoCalls
          isFiltered={
            text !== '' || 'from' in timeFilter(view) || agents.length + projects.length > 0
          }
        />
      ) : (
        <ul key={starts.length} className="scroll-column found-calls" aria-label="Tool calls">
          {data.calls.map((found) => (
            <li key={found.key}>
              <StepRow
                step={{ ...found, turn: 0, subagent: null }}
                onOpen={() => showSession(found.agent, { step: found.key })}
              >
                <AgentName name={agentLabel(found.agent, names)} isBrief />
              </StepRow>
            </li>
          ))}
        </ul>
      )}
    </>
  )
}
