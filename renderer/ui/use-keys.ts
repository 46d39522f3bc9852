import { useEffect, useEffectEvent } from 'react'

const MOVES = /^(?:j|k|Arrow\w+)$/

function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches('input:not([type=checkbox]), textarea, select')
}

/**
 * Single-key shortcuts. They rest while the user types or a dialog is open.
 * A held key acts once, unless it only moves through a list.
 */
export function useKeys(actions: Record<string, () => void>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey
    if (
      hasModifier ||
      event.defaultPrevented ||
      isTyping(event) ||
      document.querySelector('dialog[open]')
    )
      return
    if (!Object.hasOwn(actions, event.key)) return
    event.preventDefault()
    if (!event.repeat || MOVES.test(event.key)) actions[event.key]!()
  })
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event)
    addEventListener('keydown', listener)
    return () => removeEventListener('keydown', listener)
  }, [])
}
