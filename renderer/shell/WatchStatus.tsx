import { Eye, EyeOff, TriangleAlert } from 'lucide-react'
import type { Status } from '#shared/api/contract'
import { isFollowed, needsAttention } from '#shared/api/sources'
import { plural } from '#shared/text/plural'
import { useIsOnline } from '../api/client'
import { openView } from './navigation'

function summary(status: Status, isOnline: boolean) {
  if (!isOnline)
    return {
      icon: EyeOff,
      title: 'Not watching',
      note: 'The monitor is away',
      severity: 'critical',
    }
  const faulty = status.sources.filter(needsAttention).length
  const followed = status.sources.filter(isFollowed).length
  if (faulty)
    return {
      icon: TriangleAlert,
      title: `${plural(faulty, 'source')} at fault`,
      note: 'See Settings',
      severity: 'high',
    }
  if (!followed) return { icon: EyeOff, title: 'Nothing to watch', note: 'No log found yet' }
  return {
    icon: Eye,
    title: `Watching ${plural(followed, 'source')}`,
    note: 'Logs only, no blocking',
  }
}

export function WatchStatus({ status }: { status: Status | undefined }) {
  const isOnline = useIsOnline()
  if (!status) return null
  const { icon: Icon, title, note, severity } = summary(status, isOnline)
  return (
    <button
      type="button"
      className="nav-item status-item"
      data-severity={severity}
      onClick={() => openView('settings')}
    >
      <Icon aria-hidden />
      <span>
        {title}
        <small>{note}</small>
      </span>
    </button>
  )
}
