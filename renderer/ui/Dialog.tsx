import { useEffect, useId, useRef, useState, type ReactNode } from 'react'
import { messageOf } from '#shared/util/errors'
import { ErrorMessage } from './Placeholder'
import { useFocusReturn } from './use-focus-return'

interface Props {
  title: string
  onClose: () => void
  children: ReactNode
}

/** The browser's own modal, which traps focus, closes on Escape and gives focus back. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  // The browser does not give it back for a dialog that is removed while it is open.
  useFocusReturn()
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
  cancelLabel?: string
  isReady?: boolean
  /** For a form that shows its own result, or gives way to another dialog. */
  staysOpen?: boolean
  onSubmit: () => unknown
}

/** Closes when `onSubmit` succeeds. If it fails, says why and keeps what was typed. */
export function FormDialog({
  submitLabel,
  cancelLabel,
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
          if (!isBusy) void submit(event.currentTarget)
        }}
      >
        {children}
        {problem && <ErrorMessage>{problem}</ErrorMessage>}
        <div className="dialog-actions">
          <CancelButton label={cancelLabel} />
          {/* Disabling it while busy would drop the focus. */}
          <button
            type="submit"
            className="button primary"
            disabled={!isReady}
            aria-disabled={isBusy}
          >
            {submitLabel}
          </button>
        </div>
      </form>
    </Dialog>
  )
}
