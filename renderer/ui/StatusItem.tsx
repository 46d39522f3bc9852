import type { LucideIcon } from 'lucide-react'
import { showScreen } from './navigation'

interface Props {
  icon: LucideIcon
  title: string
  note?: string
  severity?: string
}

export function StatusItem({ icon: Icon, title, note, severity }: Props) {
  return (
    <button
      type="button"
      className="nav-item status-item"
      data-severity={severity}
      onClick={() => showScreen('settings')}
    >
      <Icon aria-hidden />
      <span>
        {title}
        {note && <small>{note}</small>}
      </span>
    </button>
  )
}
