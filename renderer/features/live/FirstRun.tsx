import type { Status } from '#shared/features/status/api'
import { isFollowed } from '#shared/features/sources/api'
import { plural } from '#shared/util/plural'
import { AddSource, SourceState } from '../sources'
import { SetupSteps } from '../setup'

export function FirstRun({ status }: { status: Status }) {
  const followed = status.sources.filter(isFollowed).length
  return (
    <div className="first-run" tabIndex={0} role="group" aria-label="Getting started">
      <div>
        <h2>{followed > 0 || status.agents > 0 ? 'No violations so far' : 'Welcome to Perch'}</h2>
        <p>Each step takes a moment. You can skip any of them, and find it again under “Set up”.</p>
        <SetupSteps />
        <h3>Watch fullsend and Canary</h3>
        <p>
          {followed > 0
            ? `Perch is watching ${plural(followed, 'source')}. The first line written there appears here at once.`
            : 'No logs found yet. Perch keeps checking these places, and you can add your own.'}
        </p>
        <ul className="card first-run-sources" aria-label="Sources">
          {status.sources.map((source) => (
            <li key={source.path} className="row">
              <span className="first-run-label">{source.label}</span>
              <code className="clip faint" title={source.path}>
                {source.path}
              </code>
              <span className="push-right">
                <SourceState source={source} />
              </span>
            </li>
          ))}
        </ul>
        <AddSource />
        <p className="small">
          To look around first, run <code>perch demo</code>. Nothing leaves this machine unless you
          turn on transcript review.
        </p>
      </div>
    </div>
  )
}
