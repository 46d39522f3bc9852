import { CircleCheck, CircleSlash, LoaderCircle, TriangleAlert, X } from 'lucide-react'
import type { Job } from '#shared/api/jobs'
import { call } from '../api/client'
import { useApiQuery } from '../api/query'
import { Prose } from '../ui/Prose'
import { attempt } from '../ui/Toast'

const ICONS = {
  running: LoaderCircle,
  done: CircleCheck,
  cancelled: CircleSlash,
  failed: TriangleAlert,
}
const ENDINGS = { running: '…', cancelled: ' cancelled.', failed: ' failed.' }

function JobBar({ job: { id, title, state, fraction, summary, notes, isTrouble } }: { job: Job }) {
  const Icon = isTrouble ? TriangleAlert : ICONS[state]
  return (
    <div
      className="banner job"
      data-severity={isTrouble ? 'high' : undefined}
      role={state === 'running' ? 'group' : 'status'}
      aria-label={title}
    >
      <Icon aria-hidden className={isTrouble ? 'toned' : undefined} />
      <div className="card-text">
        <p>
          {state !== 'done' && (
            <strong>
              {title}
              {ENDINGS[state]}{' '}
            </strong>
          )}
          <Prose text={summary} />
        </p>
        {notes.length > 0 && (
          <ul className="job-notes small" tabIndex={0} aria-label="Details">
            {notes.map((note, at) => (
              <li key={at}>
                <Prose text={note} />
              </li>
            ))}
          </ul>
        )}
      </div>
      {state === 'running' ? (
        <>
          <progress value={fraction} aria-label="Progress" />
          <button
            type="button"
            className="link"
            onClick={() => attempt('cancel', () => call('jobs.cancel', { id }))}
          >
            Cancel
          </button>
        </>
      ) : (
        <button
          type="button"
          className="row"
          aria-label="Dismiss"
          onClick={() => attempt('dismiss', () => call('jobs.dismiss', { id }))}
        >
          <X aria-hidden />
        </button>
      )}
    </div>
  )
}

/** Long work shows on every screen, and its result stays until it is dismissed. */
export function Jobs() {
  const { data: jobs = [] } = useApiQuery('jobs.list', {})
  return jobs.map((job) => <JobBar key={job.id} job={job} />)
}
