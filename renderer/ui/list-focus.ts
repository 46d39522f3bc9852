import { useEffect, useRef, type KeyboardEvent } from 'react'

const STEPS: Record<string, 1 | -1> = { ArrowDown: 1, ArrowUp: -1 }

/** A row's ref. Focus follows j and k, but is never taken from a field that someone is typing in. */
export function useFocusWhenSelected(isSelected: boolean, { preventScroll = false } = {}) {
  const row = useRef<HTMLButtonElement>(null)
  useEffect(() => {
    if (isSelected && !document.activeElement?.matches('input'))
      row.current?.focus({ preventScroll })
  }, [isSelected, preventScroll])
  return row
}

/** A long list is one stop for Tab, or nobody would get past it. The arrow keys move inside it. */
export const stepOnArrows = (step: (by: 1 | -1) => void) => (event: KeyboardEvent) => {
  const by = STEPS[event.key]
  if (!by) return
  event.preventDefault()
  step(by)
}
