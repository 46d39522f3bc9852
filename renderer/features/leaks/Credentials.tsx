import { useState } from 'react'
import type { Credential, CredentialState } from '#shared/features/leaks/api'
import { formatCount, plural } from '#shared/util/plural'
import { call } from '../../api/client'
import { useApiQuery } from '../../api/query'
import { StaleWarning, Pending } from '../../ui/Placeholder'
import { Prose } from '../../ui/Prose'
import { Segmented } from '../../ui/Segmented'
import { shortTime } from '../../ui/time'
import { attempt, toast } from '../../ui/Toast'
import { showEvent } from '../../ui/navigation'
import { NotSensitive } from './NotSensitive'

const INITIAL_LIMIT = 4
const PLACES_SHOWN = 2
const STATES = [
  { value: 'to-rotate', label: 'To rotate', whenEmpty: 'No credential is waiting to be rotated.' },
  {
    value: 'withheld',
    label: 'Withheld',
    whenEmpty: 'Credentials that the guard has always kept from the model are listed here.',
  },
  { value: 'rotated', label: 'Rotated', whenEmpty: 'None is marked as rotated yet.' },
] as const

function setRotated({ id, title }: Credential, isRotated: boolean): void {
  attempt('mark it', async () => {
    await call('leaks.markRotated', { id, isRotated })
    toast({
      text: `${title} marked as ${isRotated ? '' : 'not '}rotated`,
      undo: () => call('leaks.markRotated', { id, isRotated: !isRotated }),
    })
  })
}

function CredentialRow({ credential }: { credential: Credential }) {
  const {
    id,
    type,
    title,
    value,
    isSure,
    isExposed,
    firstSeen,
    lastSeen,
    sightings,
    places,
    revoke,
    eventId,
    rotatedAt,
  } = credential
  const [showsAll, setShowsAll] = useState(false)
  const wheres = [
    ...new Set(
      places.map(({ file, project }) => file ?? `A conversation${project ? ` in ${project}` : ''}`),
    ),
  ]
  return (
    <li className="card-row credential">
      <div className="card-text">
        <div className="row">
          <h3 className="clip">{title}</h3>
          <code className="clip">{value}</code>
          {!isSure && <span className="tag">Not certain</span>}
        </div>
        <p className="small faint">
          <button type="button" className="link" onClick={() => showEvent(eventId)}>
            Seen {sightings === 1 ? 'once' : plural(sightings, 'time')}
          </button>
          {lastSeen > firstSeen ? `, first ${shortTime(firstSeen)}, last ` : ', '}
          {shortTime(lastSeen)}
          {rotatedAt !== null &&
            `. Rotated ${shortTime(rotatedAt)}${lastSeen > rotatedAt ? ', and the old value was seen again since' : ''}.`}
        </p>
        {wheres.slice(0, showsAll ? undefined : PLACES_SHOWN).map((where) => (
          <p key={where} className="small faint clip" title={where}>
            {where}
          </p>
        ))}
        {!showsAll && wheres.length > PLACES_SHOWN && (
          <p className="small faint">
            <button type="button" className="link" onClick={() => setShowsAll(true)}>
              {plural(wheres.length - PLACES_SHOWN, 'more place')}
            </button>
          </p>
        )}
        {isExposed && rotatedAt === null && (
          <p>
            <Prose text={revoke} />
          </p>
        )}
      </div>
      {rotatedAt === null && (
        <NotSensitive
          value={{ credential: id }}
          rule={type}
          place={places.find(({ file }) => file)?.file ?? null}
        />
      )}
      <button
        type="button"
        className="button"
        onClick={() => setRotated(credential, rotatedAt === null)}
      >
        {rotatedAt === null ? 'Mark as rotated' : 'Not rotated'}
      </button>
    </li>
  )
}

export function Credentials() {
  const [{ state, limit }, setList] = useState<{ state: CredentialState; limit: number }>({
    state: 'to-rotate',
    limit: INITIAL_LIMIT,
  })
  const { data, error } = useApiQuery('leaks.credentials', { state, limit }, { pauseMs: 500 })
  if (!data) return <Pending what="the credentials" error={error} />
  const { credentials, counts } = data
  return (
    <section aria-labelledby="credentials-title">
      <div className="row">
        <h2 id="credentials-title">Credentials</h2>
        <span className="push-right" />
        <Segmented
          label="Credentials to list"
          options={STATES.map(({ value, label }) => ({
            value,
            label: `${label} ${formatCount(counts[value])}`,
          }))}
          value={state}
          onChange={(chosen) => setList({ state: chosen, limit: INITIAL_LIMIT })}
        />
      </div>
      <StaleWarning error={error} />
      <ul className="card" aria-label="Credentials">
        {credentials.map((credential) => (
          <CredentialRow key={credential.id} credential={credential} />
        ))}
        {credentials.length === 0 && (
          <li className="card-row faint">
            {STATES.find(({ value }) => value === state)!.whenEmpty}
          </li>
        )}
        {counts[state] > limit && (
          <li className="card-row">
            <button
              type="button"
              className="link"
              onClick={() => setList({ state, limit: limit + 100 })}
            >
              Show {Math.min(100, counts[state] - limit)} more
            </button>
          </li>
        )}
      </ul>
    </section>
  )
}
