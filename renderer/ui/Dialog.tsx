import { useEffect, useId, useRef, useState, type ReactNode } from 'react'
import { messageOf } from '#shared/util/errors'
import { ErrorMessage } from './Placeholder'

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

interface FormProps extends Props {
  submitLabel: string
  isReady?: boolean
  /** For a form that shows its own result, or gives way to another dialog. */
  staysOpen?: boolean
  onSubmit: () => unknown
}

/** Closes when `onSubmit` succeeds. If it fails, says why and keeps what was typed. */
export function FormDialog({
  submitLabel,
  isReady = true,
  staysOpen,
  onSubmit,
  children,
  ...dialog
}: FormProps) {
  const [problem, setProblem] = useState<string>()
  const [isBusy, setBusy] = useState(false)

  async function submit(form: HTMLFormElement): Promise<void> {
    setBusy(true)
    try {
      await onSubmit()
      setProblem(undefined)
      if (!staysOpen) form.closest('dialog')?.close()
    } catch (error) {
      setProblem(messageOf(error))
    }
    setBusy(false)
  }

  return (
    <Dialog {...dialog}>
      <form
        onSubmit={(event) => {
          event.preventDefault()
          void submit(event.currentTarget)
        }}
      >
        {children}
        {problem && <ErrorMessage>{problem}</ErrorMessage>}
        <div className="dialog-actions">
          <CancelButton />
          <button type="submit" className="button primary" disabled={isBusy || !isReady}>
            {submitLabel}
          </button>
        </div>
      </form>
    </Dialog>
  )
}
