import './pane.css'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { useFocusReturn } from './use-focus-return'

interface Props {
  label: string
  heading: ReactNode
  onClose: () => void
  children: ReactNode
}

/** The details of whatever is selected in the list beside it. */
export function Pane({ label, heading, onClose, children }: Props) {
  useFocusReturn('li > button, .feed-row-main')
  return (
    <aside className="detail" aria-label={label}>
      <div className="screen-bar">
        {heading}
        <button
          type="button"
          className="button quiet icon push-right"
          aria-label="Close details"
          onClick={onClose}
        >
          <X aria-hidden />
        </button>
      </div>
      {children}
    </aside>
  )
}
