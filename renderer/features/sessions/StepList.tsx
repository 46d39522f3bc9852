import { useVirtualizer } from '@tanstack/react-virtual'
import { ArrowDown, ListX, SearchX } from 'lucide-react'
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react'
import type { StepFilter } from '#shared/features/sessions/api'
import { useApiQuery } from '../../api/query'
import { inPlace } from '../../ui/address-bar'
import { stepOnArrows } from '../../ui/list-focus'
import { setSessionView } from '../../ui/navigation'
import { Pending, Placeholder, StaleWarning } from '../../ui/Placeholder'
import { useKeys } from '../../ui/use-keys'
import { StepRow } from './StepRow'
import type { OpenStep } from './use-open-step'

const ROW_HEIGHT = 30
const PAGE = 100
const PAGES_LOADED = 3
const rowHeight = () => ROW_HEIGHT

function NoSteps({ isFiltered }: { isFiltered: boolean }) {
  return isFiltered ? (
    <Placeholder icon={SearchX} title="No step matches">
      <p>Prompts and results are not stored, so the filter does not search them.</p>
      <button
        type="button"
        className="button"
        onClick={() => setSessionView({ sessionSearch: '', sessionKind: null })}
      >
        Show every step
      </button>
    </Placeholder>
  ) : (
    <Placeholder icon={ListX} title="No step is stored">
      <p>The steps of this session have passed their retention, or none was recorded.</p>
    </Placeholder>
  )
}

interface Props {
  agent: string
  filter: StepFilter
  open: OpenStep | null | undefined
  /** True while the address names a step, also before it has been found. */
  hasSpot: boolean
}

/** Only the steps around the visible ones are in memory. At its end, the list follows the agent. */
export function StepList({ agent, filter, open, hasSpot }: Props) {
  const scroller = useRef<HTMLDivElement>(null)
  const [isAtEnd, setAtEnd] = useState(!hasSpot)
  const [page, setPage] = useState(0)
  const isFollowing = isAtEnd && !hasSpot
  const offset = isFollowing ? undefined : Math.max(0, page - 1) * PAGE
  const { data, error } = useApiQuery(
    'sessions.steps',
    { agent, filter, isNested: true, offset, limit: PAGES_LOADED * PAGE },
    { pauseMs: 300, hasPriority: true },
  )
  const total = data?.total ?? 0
  const virtualizer = useVirtualizer({
    count: total,
    getScrollElement: () => scroller.current,
    estimateSize: rowHeight,
    overscan: 8,
  })
  const stepAt = (position: number) => data?.steps[position - data.offset]

  const scrollToEnd = () => scroller.current?.scrollTo(0, total * ROW_HEIGHT)
  const follow = useEffectEvent(() => isFollowing && scrollToEnd())
  useLayoutEffect(() => void follow(), [total])

  const reveal = useEffectEvent(() => {
    const { scrollTop = 0, clientHeight = 0 } = scroller.current ?? {}
    const top = (open?.position ?? 0) * ROW_HEIGHT
    const isNear = top > scrollTop - 2 * ROW_HEIGHT && top < scrollTop + clientHeight + ROW_HEIGHT
    if (open) virtualizer.scrollToIndex(open.position, { align: isNear ? 'auto' : 'center' })
  })
  const hasRows = total > 0
  useEffect(() => reveal(), [open?.key, hasRows])

  function onScroll({ scrollTop, scrollHeight, clientHeight }: HTMLElement): void {
    setAtEnd(scrollHeight - scrollTop - clientHeight < ROW_HEIGHT)
    setPage(Math.floor(scrollTop / ROW_HEIGHT / PAGE))
  }

  function move(by: number): void {
    const last = virtualizer.range?.endIndex ?? 0
    const next = stepAt(open ? open.position + by : last)
    if (next) inPlace(() => setSessionView({ spot: { step: next.key } }))
  }
  function showLatest(): void {
    setSessionView({ spot: null })
    scrollToEnd()
  }
  useKeys({ j: () => move(1), k: () => move(-1), n: showLatest })

  if (!data) return <Pending what="the steps" error={error} />
  if (total === 0) return <NoSteps isFiltered={data.unfiltered > 0} />
  const isEndInView = (virtualizer.range?.endIndex ?? total) >= total - 1
  const drawn = virtualizer.getVirtualItems()
  const tabStop =
    drawn.find(({ index }) => open && stepAt(index)?.key === open.key)?.index ??
    virtualizer.range?.endIndex
  return (
    <div className="session-steps">
      <StaleWarning error={error} />
      <div ref={scroller} onScroll={({ currentTarget }) => onScroll(currentTarget)}>
        <ul
          aria-label="Steps"
          style={{ height: total * ROW_HEIGHT }}
          onKeyDown={stepOnArrows(move)}
        >
          {drawn.map(({ index, start }) => {
            const step = stepAt(index)
            return (
              step && (
                <li
                  key={step.key}
                  style={{ top: start, height: ROW_HEIGHT }}
                  aria-posinset={index + 1}
                  aria-setsize={total}
                >
                  <StepRow
                    step={step}
                    agent={agent}
                    isSelected={step.key === open?.key}
                    isTabStop={index === tabStop}
                    onOpen={() => setSessionView({ spot: { step: step.key } })}
                  />
                </li>
              )
            )
          })}
        </ul>
      </div>
      {!isEndInView && !isFollowing && (
        <button type="button" className="row session-latest" onClick={showLatest}>
          <ArrowDown aria-hidden />
          Latest
        </button>
      )}
    </div>
  )
}
