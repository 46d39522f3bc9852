import { DatabaseBackup } from 'lucide-react'
import type { Rebuilt } from '#shared/features/status/api'
import { call } from '../../api/client'
import { DismissButton } from '../../ui/DismissButton'
import { attempt } from '../../ui/Toast'

export function RebuiltNotice({ eventId, text }: Rebuilt) {
  const acknowledge = () => call('events.acknowledge', { selection: { ids: [eventId] } })
  return (
    <div className="banner" data-severity="high" role="alert">
      <DatabaseBackup aria-hidden className="toned" />
      <p>
        <strong>The database was damaged, and has been rebuilt from the logs.</strong> {text}
      </p>
      <DismissButton onClick={() => attempt('dismiss the notice', acknowledge)} />
    </div>
  )
}
