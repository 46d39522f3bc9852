import { Eye, EyeOff, TriangleAlert } from 'lucide-react'
import type { Status } from '#shared/features/status/api'
import { isFollowed, needsAttention } from '#shared/features/sources/api'
import { plural } from '#shared/util/plural'
import { useIsOnline } from '../../api/client'
import { StatusItem } from '../../ui/StatusItem'

function watchSummary(status: Status, isOnline: boolean) {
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
  if (!followed) return { icon: EyeOff, title: 'No other logs found' }
  return {
    icon: Eye,
    title: `Watching ${plural(followed, 'source')}`,
  }
}

export function WatchStatus({ status }: { status: Status | undefined }) {
  const isOnline = useIsOnline()
  if (!status) return null
  return <StatusItem section="sources" {...watchSummary(status, isOnline)} />
}
