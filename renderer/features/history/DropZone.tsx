import { FileDown } from 'lucide-react'
import { useEffect, useState } from 'react'
import { Placeholder } from '../../ui/Placeholder'
import { attempt } from '../../ui/Toast'
import { showScreen } from '../../ui/navigation'
import { uploadDrop } from './upload-drop'

/** `dragover` repeats while a file hovers, and nothing reliably says that it has left. */
const HOVER_ENDS_MS = 400

/** Takes logs dropped anywhere on the window. */
export function DropZone() {
  const [isHovering, setHovering] = useState(false)
  const [sending, setSending] = useState<{ fraction: number; abort: AbortController }>()

  useEffect(() => {
    let timer: number | undefined
    const listening = new AbortController()
    const onFiles = (type: 'dragover' | 'drop', act: (transfer: DataTransfer) => void) =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return
          event.preventDefault()
          setHovering(type === 'dragover')
          clearTimeout(timer)
          act(event.dataTransfer)
        },
        { signal: listening.signal },
      )
    onFiles('dragover', () => (timer = window.setTimeout(() => setHovering(false), HOVER_ENDS_MS)))
    onFiles('drop', (transfer) => {
      const abort = new AbortController()
      showScreen('history')
      attempt('import that', () =>
        uploadDrop(transfer, abort.signal, (fraction) => setSending({ fraction, abort })).finally(
          () => setSending(undefined),
        ),
      )
    })
    return () => listening.abort()
  }, [])

  return (
    <>
      {sending && (
        <div className="banner job" role="group" aria-label="Reading the drop">
          <FileDown aria-hidden />
          <p className="card-text">
            <strong>Reading the drop…</strong>
          </p>
          <progress value={sending.fraction} aria-label="Progress" />
          <button type="button" className="link" onClick={() => sending.abort.abort()}>
            Cancel
          </button>
        </div>
      )}
      {isHovering && (
        <div className="drop-zone">
          <Placeholder icon={FileDown} title="Drop to add it to the history">
            <p>A log, a .gz or a fullsend run folder.</p>
          </Placeholder>
        </div>
      )}
    </>
  )
}
