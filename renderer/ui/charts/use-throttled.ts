import { useEffect, useRef, useState } from 'react'

/**
 * Follows `value`, at most once in `pauseMs`. The first value after a change of `choice` comes
 * at once, because the user is waiting for it.
 */
export function useThrottled<Value>(value: Value, pauseMs: number, choice: unknown): Value {
  const [shown, setShown] = useState(value)
  const dueAt = useRef(0)
  useEffect(() => void (dueAt.current = 0), [choice])
  useEffect(() => {
    if (value === shown) return undefined
    const timer = setTimeout(() => {
      dueAt.current = performance.now() + pauseMs
      setShown(value)
    }, dueAt.current - performance.now())
    return () => clearTimeout(timer)
  }, [value, shown, pauseMs])
  return shown
}
