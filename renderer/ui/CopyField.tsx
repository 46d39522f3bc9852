import { Check, Copy } from 'lucide-react'
import { useRef, useState } from 'react'

/** A text to take elsewhere, with a button that copies it. */
export function CopyField({
  label,
  text,
  isLabelled,
}: {
  label: string
  text: string
  isLabelled?: boolean
}) {
  const field = useRef<HTMLInputElement>(null)
  const [copied, setCopied] = useState<string>()
  const Icon = copied === text ? Check : Copy

  function copy(): void {
    field.current?.select()
    // The newer clipboard API needs a permission, and the window grants none.
    if (document.execCommand('copy')) setCopied(text)
  }

  return (
    <div className="row path-field">
      {isLabelled && <span className="copy-label">{label}</span>}
      <input ref={field} readOnly className="input code" value={text} aria-label={label} />
      <button
        type="button"
        className="button"
        aria-label={`Copy ${label.toLowerCase()}`}
        onClick={copy}
      >
        <Icon aria-hidden />
        {copied === text ? 'Copied' : 'Copy'}
      </button>
    </div>
  )
}
