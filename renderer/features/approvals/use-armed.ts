import { useEffect, useState } from 'react'

/** As long as the slowest usual double click. */
const ARMING_MS = 500

/**
 * False until a request that has just appeared has seen a moment without a click or a key. So a
 * gesture that was meant for whatever was there before cannot answer it, however long it goes on.
 */
export function useArmed(): boolean {
  const [isArmed, setArmed] = useState(false)
  useEffect(() => {
    if (isArmed) return undefined
    let timer: ReturnType<typeof setTimeout> | undefined
    function restart(): void {
      clearTimeout(timer)
      timer = setTimeout(() => setArmed(true), ARMING_MS)
    }
    const listening = new AbortController()
    for (const type of ['pointerdown', 'pointerup', 'keydown'])
      addEventListener(type, restart, { capture: true, signal: listening.signal })
    restart()
    return () => {
      listening.abort()
      clearTimeout(timer)
    }
  }, [isArmed])
  return isArmed
}

/** The prompt can be gone before the second half of a double click, which would hit the screen under it. */
export function ignoreSecondClick(): void {
  // A row is selected as the button goes down, and a pointer event has no click count.
  addEventListener('pointerdown', (event) => event.stopPropagation(), {
    capture: true,
    signal: AbortSignal.timeout(ARMING_MS),
  })
}
