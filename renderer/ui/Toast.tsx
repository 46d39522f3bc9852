import { X } from 'lucide-react'
import { useEffect } from 'react'
import { create } from 'zustand'
import { messageOf } from '#shared/util/errors'
import { useKeys } from './use-keys'

const SHOWN_MS = 10_000

interface Message {
  text: string
  undo?: () => Promise<unknown>
  isError?: boolean
}

const useToast = create<{ message: Message | null }>(() => ({ message: null }))
const dismiss = () => useToast.setState({ message: null })

export function toast(message: Message): void {
  useToast.setState({ message })
}

/** Runs what the user asked for, and says so if it fails. */
export function attempt(what: string, action: () => Promise<unknown>): void {
  action().catch((error: unknown) => {
    console.error(`Could not ${what}.`, error)
    toast({ text: `Could not ${what}. ${messageOf(error)}`, isError: true })
  })
}

export function Toast() {
  const message = useToast((state) => state.message)
  useEffect(() => {
    const timer = message?.isError ? undefined : setTimeout(dismiss, SHOWN_MS)
    return () => clearTimeout(timer)
  }, [message])

  function undo(): void {
    if (!message?.undo) return
    dismiss()
    attempt('undo', message.undo)
  }
  useKeys({ u: undo })

  return (
    <div role="status">
      {message && (
        <div className="toast">
          <span>{message.text}</span>
          {message.undo && (
            <button type="button" className="link" onClick={undo}>
              Undo
            </button>
          )}
          <button type="button" aria-label="Dismiss" onClick={dismiss}>
            <X aria-hidden />
          </button>
        </div>
      )}
    </div>
  )
}
