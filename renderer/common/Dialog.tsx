import { useEffect, useId, useRef, type ReactNode } from 'react'

interface Props {
  title: string
  onClose: () => void
  children: ReactNode
}

/** The browser's own modal, which traps focus, closes on Escape and gives focus back. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal()
  }, [])
  return (
    <dialog ref={dialog} className="dialog" aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>
  )
}

export function CancelButton({ label = 'Cancel' }: { label?: string }) {
  return (
    <button
      type="button"
      className="button"
      onClick={(event) => event.currentTarget.closest('dialog')?.close()}
    >
      {label}
    </button>
  )
}
