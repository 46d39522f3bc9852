import { DatabaseBackup, FlaskConical, RotateCw, TriangleAlert, X } from 'lucide-react'
import { useState } from 'react'
import type { Rebuilt, Status } from '#shared/features/status/api'
import { call, useConnection } from '../api/client'
import { attempt } from '../ui/Toast'

function Fault({ title, text }: { title: string; text: string }) {
  return (
    <div className="banner" data-severity="critical" role="alert">
      <TriangleAlert aria-hidden className="toned" />
      <p>
        <strong>{title}</strong> {text}
      </p>
    </div>
  )
}

function Dismiss({ onClick }: { onClick: () => void }) {
  return (
    <button type="button" className="push-right row" aria-label="Dismiss" onClick={onClick}>
      <X aria-hidden />
    </button>
  )
}

function RebuiltNotice({ eventId, text }: Rebuilt) {
  const acknowledge = () => call('events.acknowledge', { selection: { ids: [eventId] } })
  return (
    <div className="banner" data-severity="high" role="alert">
      <DatabaseBackup aria-hidden className="toned" />
      <p>
        <strong>The database was damaged, and has been rebuilt from the logs.</strong> {text}
      </p>
      <Dismiss onClick={() => attempt('dismiss the notice', acknowledge)} />
    </div>
  )
}

export function Banners({ status }: { status: Status | undefined }) {
  const { link, monitor } = useConnection()
  const [restartsSeen, setRestartsSeen] = useState(0)
  const isDown = monitor.phase === 'restarting' || monitor.phase === 'failed'
  return (
    <>
      {status?.isDemo && (
        <div className="banner">
          <FlaskConical aria-hidden />
          <p>
            <strong>Demo.</strong> Every event here is made up, and your real logs are not being
            watched.
          </p>
        </div>
      )}
      {link === 'lost' && (
        <Fault
          title="Connection lost."
          text="What you see is out of date. Is Perch still running?"
        />
      )}
      {link !== 'lost' && isDown && (
        <Fault
          title="The monitor stopped and is being restarted."
          text={`No log is being read. ${monitor.reason ?? ''}`}
        />
      )}
      {monitor.phase === 'running' && monitor.restarts > restartsSeen && (
        <div className="banner" role="status">
          <RotateCw aria-hidden />
          <p>
            <strong>The monitor crashed and was restarted.</strong> It went on from where it had
            stopped. {monitor.reason}
          </p>
          <Dismiss onClick={() => setRestartsSeen(monitor.restarts)} />
        </div>
      )}
      {status?.rebuilt && <RebuiltNotice {...status.rebuilt} />}
      {status?.problem && <Fault title="Something needs repair." text={status.problem} />}
    </>
  )
}
