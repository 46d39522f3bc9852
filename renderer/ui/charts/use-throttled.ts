import { useEffect, useRef, useState } from 'react'

const QUIET_MS = 750
const MAX_WAIT_MS = 5000

/**
 * Follows `value` once it has stopped changing, and every few seconds while it has not. Recharts
 * draws without yielding, so a redraw amid a run of events would keep rows and clicks waiting.
 * The first value after a change of `choice` comes at once, because the user is waiting for it.
 */
export function useThrottled<Value>(value: Value, choice: unknown): Value {
  const [shown, setShown] = useState(value)
  const dueAt = useRef<number | null>(null)
  useEffect(() => void (dueAt.current = 0), [choice])
  useEffect(() => {
    if (value === shown) return undefined
    dueAt.current ??= performance.now() + MAX_WAIT_MS
    const timer = setTimeout(
      () => {
        dueAt.current = null
        setShown(value)
      },
      Math.min(QUIET_MS, dueAt.current - performance.now()),
    )
    return () => clearTimeout(timer)
  }, [value, shown])
  return shown
}
