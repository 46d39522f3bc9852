import { useEffect, useState } from 'react'

const TYPING_PAUSE_MS = 200

/** Whether `text` has stayed the same for a moment. */
export function useIsSettled(text: string): boolean {
  const [settled, setSettled] = useState(text)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [text])
  return settled === text
}
