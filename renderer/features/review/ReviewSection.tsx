import { useState } from 'react'
import { call } from '../../api/client'
import { useApiQuery } from '../../api/query'
import { Pending, ErrorMessage } from '../../ui/Placeholder'
import { attempt } from '../../ui/Toast'
import { Disclosure, ReviewSetup } from './ReviewSetup'
import { RoleDialog } from './RoleDialog'

export function ReviewSection() {
  const { data, error } = useApiQuery('review.settings', {})
  const [dialog, setDialog] = useState<'setup' | { folder: string; role: string }>()
  if (!data) return <Pending what="the review settings" error={error} />
  const {
    settings: { onSince, options, roles },
    requestsThisHour,
    problem,
  } = data
  const isOn = onSince !== null
  const close = () => setDialog(undefined)
  return (
    <section aria-labelledby="review-title">
      <h2 id="review-title">Transcript review</h2>
      <p>
        A model can read an agent’s transcript for signs of hijacking, and for sensitive data that
        patterns cannot see. This is the one feature by which text can leave this machine. How often
        the model is right has not been measured.
      </p>
      {problem && <ErrorMessage>{problem}</ErrorMessage>}
      <ul className="card" aria-label="Review and roles">
        <li className="card-row setting">
          <span className="card-text">
            {!isOn
              ? 'Off. Nothing is sent.'
              : options.afterEachTurn
                ? `On. ${requestsThisHour} of this hour’s ${options.requestsPerHour} requests are used.`
                : 'On, when you ask.'}
          </span>
          {(isOn || problem) && (
            <button
              type="button"
              className="button"
              onClick={() => attempt('turn it off', () => call('review.turnOff', {}))}
            >
              Turn off
            </button>
          )}
          <button type="button" className="button" onClick={() => setDialog('setup')}>
            {isOn ? 'Change…' : 'Turn on…'}
          </button>
        </li>
        {roles.map((entry) => (
          <li key={entry.folder} className="card-row">
            <div className="card-text">
              <h3 className="clip">{entry.folder}</h3>
              <p className="small faint clip">{entry.role}</p>
            </div>
            <button
              type="button"
              className="button"
              aria-label={`Edit the role in ${entry.folder}`}
              onClick={() => setDialog(entry)}
            >
              Edit…
            </button>
          </li>
        ))}
      </ul>
      {isOn && (
        <>
          <Disclosure options={options} />
          <div>
            <button
              type="button"
              className="button"
              onClick={() => setDialog({ folder: '', role: '' })}
            >
              Add a project’s role…
            </button>
          </div>
        </>
      )}
      {dialog === 'setup' && (
        <ReviewSetup options={options} submitLabel={isOn ? 'Save' : 'Turn on'} onClose={close} />
      )}
      {typeof dialog === 'object' && <RoleDialog {...dialog} onClose={close} />}
    </section>
  )
}
