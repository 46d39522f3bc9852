import { FlaskConical, RotateCw, TriangleAlert } from 'lucide-react'
import { useState } from 'react'
import type { Status } from '#shared/features/status/api'
import { useConnection } from '../../api/client'
import { DismissButton } from '../../ui/DismissButton'
import { RebuiltNotice } from '../recovery'

function ErrorBanner({ title, text }: { title: string; text: string }) {
  return (
    <div className="banner" data-severity="critical" role="alert">
      <TriangleAlert aria-hidden className="toned" />
      <p>
        <strong>{title}</strong> {text}
      </p>
    </div>
  )
}

export function StatusBanners({ status }: { status: Status | undefined }) {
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
        <ErrorBanner
          title="Connection lost."
          text="What you see is out of date. Is Perch still running?"
        />
      )}
      {link !== 'lost' && isDown && (
        <ErrorBanner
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
          <DismissButton onClick={() => setRestartsSeen(monitor.restarts)} />
        </div>
      )}
      {status?.rebuilt && <RebuiltNotice {...status.rebuilt} />}
      {status?.problem && <ErrorBanner title="Something needs repair." text={status.problem} />}
    </>
  )
}
