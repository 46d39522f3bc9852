import type { Status } from '#shared/api/contract'
import { isFollowed } from '#shared/api/sources'
import { plural } from '#shared/text/plural'
import icon from '../icon.svg'
import { AddSource } from '../settings/AddSource'
import { SourceState } from '../settings/SourceState'

export function FirstRun({ status }: { status: Status }) {
  const followed = status.sources.filter(isFollowed).length
  return (
    <div className="first-run" tabIndex={0} role="group" aria-label="Getting started">
      <div>
        <img src={icon} alt="" />
        <h2>{followed > 0 ? 'No violations so far' : 'No logs found yet'}</h2>
        <p>
          {followed > 0
            ? `Perch is watching ${plural(followed, 'source')}. The first line written there appears here at once.`
            : 'Perch reads the logs of fullsend’s security hooks and Sonomos Canary. It keeps checking these places, and starts as soon as one appears.'}
        </p>
        <ul aria-label="Sources">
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
        <h3>Logs somewhere else?</h3>
        <AddSource />
        <p className="small">
          To look around first, run <code>perch demo</code>. Nothing Perch reads ever leaves this
          machine.
        </p>
      </div>
    </div>
  )
}
