import './live.css'
import { useDeferredValue } from 'react'
import type { Status } from '#shared/features/status/api'
import { utcOffsetMinutes } from '#shared/util/time'
import { call } from '../../api/client'
import { useCustomQuery } from '../../api/query'
import { IconButton } from '../../ui/IconButton'
import { Pending } from '../../ui/Placeholder'
import { Segmented } from '../../ui/Segmented'
import { RANGES } from '../../ui/time-range'
import { Charts } from './Charts'
import { FeedGroupPane } from './FeedGroupPane'
import { Feed } from './Feed'
import { FilterBox } from './FilterBox'
import { FirstRun } from './FirstRun'
import { HiddenEventsNotice } from './HiddenEventsNotice'
import { TripBanner } from '../tripwires'
import { useFeed } from './use-feed'
import { useAutoRange } from './use-auto-range'
import { listOf, liveFilter, pickRange, showOpenAlerts, useLiveView } from './view'
import { ChevronsDownUp, ChevronsUpDown } from 'lucide-react'
import { useKeys } from '../../ui/use-keys'
import { toggleCharts, useChartsFolded } from './fold'
import { Totals } from './Totals'

export function LiveScreen({ status }: { status: Status }) {
  const view = useLiveView()
  const feed = useFeed(view)
  const olderArrivals = useAutoRange(status.lastEventId)
  const charts = useCustomQuery(['live overview', view], () =>
    call('events.overview', {
      filter: liveFilter(view),
      utcOffsetMinutes: utcOffsetMinutes(),
      importantRulesOnly: listOf(view) === 'important',
    }),
  )
  // Charts are slower to draw than the feed, and must not keep a new row or a click waiting.
  const overview = useDeferredValue(charts.data)
  const isFolded = useChartsFolded()
  useKeys({ f: toggleCharts })
  const isEmpty = status.events === 0 && !feed.page?.groups.length

  return (
    <div className="split">
      <div className="split-main">
        <div className="screen-bar">
          <h1>Live</h1>
          {!isEmpty && (
            <>
              <FilterBox />
              <Segmented
                label="Time range"
                options={RANGES}
                value={view.zoom ? null : view.range.value}
                onChange={(value) => pickRange(RANGES.find((range) => range.value === value)!)}
              />
              <IconButton
                icon={isFolded ? ChevronsUpDown : ChevronsDownUp}
                label="Charts"
                title={isFolded ? 'Unfold the charts (f)' : 'Fold the charts (f)'}
                aria-expanded={!isFolded}
                onClick={toggleCharts}
              />
            </>
          )}
        </div>
        {isEmpty ? (
          <FirstRun status={status} />
        ) : (
          <>
            <TripBanner onReview={showOpenAlerts} />
            <div className="overview" data-is-folded={isFolded}>
              {overview ? (
                isFolded ? (
                  <Totals overview={overview} />
                ) : (
                  <Charts overview={overview} />
                )
              ) : (
                <Pending what="the charts" error={charts.error} />
              )}
            </div>
            <Feed feed={feed} agentNames={overview?.agentNames ?? {}} minor={overview?.minor ?? 0}>
              <HiddenEventsNotice olderArrivals={olderArrivals} />
            </Feed>
          </>
        )}
      </div>
      {feed.page && feed.selected && (
        <FeedGroupPane key={feed.selected.key} group={feed.selected} page={feed.page} feed={feed} />
      )}
    </div>
  )
}
