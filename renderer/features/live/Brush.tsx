import { createContext, use, useState, type KeyboardEvent, type MouseEvent } from 'react'
import type { Overview } from '#shared/api/events'
import { SEVERITIES } from '#shared/events/vocabulary'
import { formatCount } from '#shared/util/plural'
import { SeverityMark } from '../../ui/SeverityMark'
import { timeSpan } from '../../ui/time'
import { useLiveView, type LiveView } from './view'

type Counts = Overview['buckets'][number]

export function bucketTotal(counts: Counts): number {
  return SEVERITIES.reduce((sum, severity) => sum + counts[severity], 0)
}

/** Which of the `count` buckets that fill an element the pointer is over. */
export function bucketUnder({ currentTarget, clientX }: MouseEvent, count: number): number {
  const { left, width } = currentTarget.getBoundingClientRect()
  return Math.max(0, Math.min(count - 1, Math.floor(((clientX - left) / width) * count)))
}

interface Zoomable {
  getState(): Pick<LiveView, 'zoom'>
  setState(change: Pick<LiveView, 'zoom'>): void
}

/** The view that a chart's brush zooms. */
export const ZoomTarget = createContext<Zoomable>(useLiveView)

export function zoomInto(
  { start, bucketMs, buckets }: Overview,
  first: number,
  last: number,
  view: Zoomable = useLiveView,
): void {
  const reachesNow = last === buckets.length - 1 && view.getState().zoom?.to === undefined
  view.setState({
    zoom: {
      from: start + first * bucketMs,
      to: reachesNow ? undefined : start + (last + 1) * bucketMs,
    },
  })
}

/** Lies over the bars: says what a bar holds, and zooms on a click, a drag or Enter. */
export function Brush({ overview }: { overview: Overview }) {
  const { start, bucketMs, buckets } = overview
  const view = use(ZoomTarget)
  const [pointed, setPointed] = useState<number | null>(null)
  const [anchor, setAnchor] = useState<number | null>(null)
  const clamp = (bucket: number) => Math.max(0, Math.min(buckets.length - 1, bucket))
  const at = clamp(pointed ?? Infinity)
  const [first, last] = [Math.min(at, anchor ?? at), Math.max(at, anchor ?? at)]
  const percent = (bucket: number) => `${(bucket / buckets.length) * 100}%`

  function zoom(): void {
    zoomInto(overview, first, last, view)
    setAnchor(null)
    setPointed(null)
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
    if (event.key === 'Enter') zoom()
    if (!step) return
    setAnchor(event.shiftKey ? (anchor ?? at) : null)
    setPointed(clamp(at + step))
  }

  const chosen = buckets.slice(first, last + 1)
  const span = timeSpan(start + first * bucketMs, start + (last + 1) * bucketMs)
  const counts = SEVERITIES.map((severity) => ({
    severity,
    count: chosen.reduce((sum, bucket) => sum + bucket[severity], 0),
  })).filter(({ count }) => count > 0)
  return (
    <div
      className="brush"
      role="slider"
      tabIndex={0}
      aria-label="Violations over time"
      aria-valuemin={0}
      aria-valuemax={buckets.length - 1}
      aria-valuenow={at}
      aria-valuetext={`${span}: ${counts.map(({ severity, count }) => `${count} ${severity}`).join(', ') || 'no events'}`}
      onPointerMove={(event) => setPointed(bucketUnder(event, buckets.length))}
      onPointerLeave={() => setPointed(null)}
      onPointerDown={(event) => {
        if (event.button !== 0) return
        event.currentTarget.setPointerCapture(event.pointerId)
        setPointed(bucketUnder(event, buckets.length))
        setAnchor(bucketUnder(event, buckets.length))
      }}
      onPointerUp={() => anchor !== null && zoom()}
      onKeyDown={onKeyDown}
      onBlur={() => setPointed(null)}
    >
      {pointed !== null && (
        <div
          className="brush-span"
          style={{ left: percent(first), width: percent(last - first + 1) }}
        >
          <div className="tooltip" data-side={first > buckets.length / 2 ? 'left' : 'right'}>
            <strong>{span}</strong>
            {counts.length === 0 && <span className="faint">No events</span>}
            {counts.map(({ severity, count }) => (
              <span key={severity} className="row">
                <SeverityMark severity={severity} />
                <span className="number push-right">{formatCount(count)}</span>
              </span>
            ))}
          </div>
        </div>
      )}
    </div>
  )
}
