import type { LucideIcon } from 'lucide-react'
import { showSettings } from './navigation'

interface Props {
  icon: LucideIcon
  title: string
  note?: string
  severity?: string
  /** The section of Settings that it opens. */
  section: string
}

export function StatusItem({ icon: Icon, title, note, severity, section }: Props) {
  return (
    <button
      type="button"
      className="nav-item status-item"
      data-severity={severity}
      onClick={() => showSettings(section)}
    >
      <Icon aria-hidden />
      <span>
        {title}
        {note && <small>{note}</small>}
      </span>
    </button>
  )
}
