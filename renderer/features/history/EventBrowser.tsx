import { SearchX } from 'lucide-react'
import { useRef } from 'react'
import { FACETS } from '#shared/features/history/api'
import { plural } from '#shared/util/plural'
import { utcOffsetMinutes } from '#shared/util/time'
import { call } from '../../api/client'
import { useCustomQuery } from '../../api/query'
import { zoomInto } from '../../ui/charts/buckets'
import { Histogram } from '../../ui/charts/lazy'
import { Chip } from '../../ui/Chip'
import { NewEventsButton } from '../../ui/events/NewEventsButton'
import { showEvent } from '../../ui/navigation'
import { StaleWarning, Pending, Placeholder } from '../../ui/Placeholder'
import { zoomLabel } from '../../ui/time'
import { HistoryList } from './HistoryList'
import { ExportButton } from '../export'
import { facetLabel } from './facet-labels'
import { Facets } from './Facets'
import { SearchBar } from './SearchBar'
import { usePages } from './use-pages'
import {
  historyFilter,
  historyTab,
  showEverything,
  toggleFacet,
  useHistoryView,
  type HistoryView,
} from './view'

const COUNTS_PAUSE_MS = 500

async function loadCounts(view: HistoryView) {
  const filter = historyFilter(view)
  const counts = await call('history.facets', { filter })
  const overview = await call('events.overview', {
    filter,
    utcOffsetMinutes: utcOffsetMinutes(),
  })
  return { counts, overview }
}

export function EventBrowser() {
  const view = useHistoryView()
  const pages = usePages(view)
  // Counting takes longer than a page, so it waits until the page for this view has come.
  const listed = pages.data?.view ?? view
  const { data: { counts, overview } = {}, error } = useCustomQuery(
    ['history counts', listed],
    () => loadCounts(listed),
    { pauseMs: COUNTS_PAUSE_MS },
  )
  const scrollerRef = useRef<HTMLDivElement>(null)

  function showNew(): void {
    showEvent(null)
    pages.showNew()
  }

  return (
    <div className="history">
      <Facets counts={counts} />
      <section className="split-main" aria-label="Results">
        <SearchBar placeholder="Search details, rules, agents and projects" />
        <div className="history-chart">
          {overview && (
            <Histogram
              overview={overview}
              onZoom={(first, last) =>
                useHistoryView.setState({ zoom: zoomInto(overview, first, last, view.zoom) })
              }
            />
          )}
        </div>
        <div className="feed-bar">
          <strong className="number" role="status">
            {counts && plural(counts.total, 'event')}
          </strong>
          {view.zoom && (
            <Chip
              label={zoomLabel(view.zoom)}
              onRemove={() => useHistoryView.setState({ zoom: null })}
            />
          )}
          {FACETS.flatMap((facet) =>
            view.chosen[facet].map((value) => (
              <Chip
                key={facet + value}
                label={facetLabel(facet, value, counts?.agentNames ?? {})}
                onRemove={() => toggleFacet(facet, value)}
              />
            )),
          )}
          <NewEventsButton
            count={pages.data?.newCount ?? 0}
            scrollerRef={scrollerRef}
            onShow={showNew}
          />
          <ExportButton filter={historyFilter(view)} count={counts?.total ?? 0} />
        </div>
        {pages.data && <StaleWarning error={pages.error ?? error} />}
        {!pages.data ? (
          <Pending what="the history" error={pages.error} />
        ) : pages.length + pages.data.newCount === 0 ? (
          <Placeholder icon={SearchX} title="Nothing matches">
            {view.search.trim() && (
              <p>
                Every word must occur. Quotes and other signs are searched as typed.{' '}
                <button type="button" className="link" onClick={() => historyTab.choose('calls')}>
                  Search the tool calls
                </button>
              </p>
            )}
            <button type="button" className="button" onClick={showEverything}>
              Show everything
            </button>
          </Placeholder>
        ) : (
          <HistoryList
            key={JSON.stringify(listed)}
            pages={pages}
            data={pages.data}
            scrollerRef={scrollerRef}
          />
        )}
      </section>
    </div>
  )
}
