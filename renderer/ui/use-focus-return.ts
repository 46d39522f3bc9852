import { useEffect, useRef } from 'react'

/**
 * A component that goes away with the focus in it gives the focus back to what opened it.
 * Only an element that matches `openers` counts.
 */
export function useFocusReturn(openers = '*'): void {
  const opener = useRef<Element>(null)
  useEffect(() => {
    const element = (opener.current ??= document.activeElement)
    if (!(element instanceof HTMLElement) || !element.matches(openers)) return undefined
    return () => {
      if (document.activeElement === document.body) element.focus({ preventScroll: true })
    }
  }, [openers])
}
