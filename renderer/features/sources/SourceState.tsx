import { CircleDashed, CirclePause, Radio, RefreshCw, TriangleAlert } from 'lucide-react'
import { needsAttention, type SourceStatus } from '#shared/features/sources/api'
import { useIsOnline } from '../../api/client'

const STATES = {
  live: { icon: Radio, label: 'Live', hint: 'New lines are read at once.' },
  polling: {
    icon: RefreshCw,
    label: 'Polling',
    hint: 'File notifications are unavailable, so it is checked every second.',
  },
  missing: {
    icon: CircleDashed,
    label: 'Missing',
    hint: 'Nothing is there. It is read as soon as it appears.',
  },
  unreadable: { icon: TriangleAlert, label: 'Unreadable', hint: 'Perch keeps trying.' },
  stopped: { icon: CirclePause, label: 'Not read', hint: 'The monitor is not following it.' },
}

export function SourceState({ source }: { source: SourceStatus }) {
  const { icon: Icon, label, hint } = STATES[useIsOnline() ? source.state : 'stopped']
  return (
    <span
      className="source-state"
      data-state={source.state}
      data-severity={needsAttention(source) ? 'high' : undefined}
      title={hint}
    >
      <Icon aria-hidden />
      {label}
    </span>
  )
}
