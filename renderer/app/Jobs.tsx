import { CircleCheck, CircleSlash, LoaderCircle, TriangleAlert, X } from 'lucide-react'
import type { Job } from '#shared/api/jobs'
import { call } from '../api/client'
import { useApiQuery } from '../api/query'
import { Prose } from '../ui/Prose'
import { attempt } from '../ui/Toast'
import { useState } from 'react'
import { plural } from '#shared/util/plural'
import { useNavigation } from '../ui/navigation'

const ICONS = {
  running: LoaderCircle,
  done: CircleCheck,
  cancelled: CircleSlash,
  failed: TriangleAlert,
}
const ENDINGS = { running: '…', done: ':', cancelled: ' cancelled.', failed: ' failed.' }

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
          <strong>
            {title}
            {ENDINGS[state]}{' '}
          </strong>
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

/** The one place for long work and its results. A result folds away once the user moves to another screen. */
export function Jobs() {
  const { data: jobs = [] } = useApiQuery('jobs.list', {})
  const screen = useNavigation((state) => state.screen)
  const [view, setView] = useState({ screen, folded: new Set<number>(), showsAll: false })
  const finished = jobs.filter(({ state }) => state !== 'running')
  if (view.screen !== screen)
    setView({ screen, folded: new Set(finished.map(({ id }) => id)), showsAll: false })
  const latest = finished.filter(({ id }) => !view.folded.has(id)).at(-1)
  const shown = jobs.filter((job) => view.showsAll || job.state === 'running' || job === latest)
  const others = jobs.filter((job) => !shown.includes(job))
  const troubled = others.filter(({ isTrouble }) => isTrouble).length
  if (jobs.length === 0) return null
  return (
    <section className="jobs" aria-label="Jobs">
      {(others.length > 0 || view.showsAll) && (
        <div className="banner jobs-bar">
          <button
            type="button"
            className="link"
            aria-expanded={view.showsAll}
            onClick={() => setView({ ...view, showsAll: !view.showsAll })}
          >
            {view.showsAll
              ? 'Hide earlier results'
              : `Show ${plural(others.length, 'earlier result')}`}
          </button>
          {troubled > 0 && <span>{troubled} with a problem</span>}
          <button
            type="button"
            className="link push-right"
            onClick={() =>
              attempt('clear the results', () =>
                Promise.all(finished.map(({ id }) => call('jobs.dismiss', { id }))),
              )
            }
          >
            Clear
          </button>
        </div>
      )}
      {shown.map((job) => (
        <JobBar key={job.id} job={job} />
      ))}
    </section>
  )
}
