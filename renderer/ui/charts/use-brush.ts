import { useState, type ComponentProps } from 'react'
import { bucketUnder } from './buckets'

/**
 * Chooses a run of buckets with a click, a drag or the keyboard. Recharts' own brush is a
 * separate strip with handles, and cannot be dragged across the bars themselves.
 */
export function useBrush(count: number, onChoose: (first: number, last: number) => void) {
  const [pointed, setPointed] = useState<number | null>(null)
  const [anchor, setAnchor] = useState<number | null>(null)
  const clamp = (bucket: number) => Math.max(0, Math.min(count - 1, bucket))
  const at = clamp(pointed ?? Infinity)
  const from = clamp(anchor ?? at)
  const [first, last] = [Math.min(at, from), Math.max(at, from)]

  function clear(): void {
    setAnchor(null)
    setPointed(null)
  }

  function choose(): void {
    onChoose(first, last)
    clear()
  }

  const slider: ComponentProps<'div'> = {
    role: 'slider',
    tabIndex: 0,
    'aria-valuemin': 0,
    'aria-valuemax': count - 1,
    'aria-valuenow': at,
    onPointerMove: (event) => setPointed(bucketUnder(event, count)),
    onPointerDown(event) {
      if (event.button !== 0) return
      event.currentTarget.setPointerCapture(event.pointerId)
      setPointed(bucketUnder(event, count))
      setAnchor(bucketUnder(event, count))
    },
    onPointerUp: () => anchor !== null && choose(),
    onPointerLeave: clear,
    onBlur: clear,
    onKeyDown(event) {
      if (event.key === 'Enter') choose()
      if (event.key === 'Escape') clear()
      const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: count - 1 }[event.key]
      if (next === undefined) return
      event.preventDefault()
      setAnchor(event.shiftKey ? from : null)
      setPointed(clamp(next))
    },
  }
  return { slider, isActive: pointed !== null, first, last }
}
