import { EyeOff, Send } from 'lucide-react'
import { useState } from 'react'
import { HARMLESS_WORDS } from '#shared/detection/leaks/vocabulary'
import type { Credential } from '#shared/features/leaks/api'
import { lastPathPart } from '#shared/util/paths'
import { plural } from '#shared/util/plural'
import { call } from '../../api/client'
import { showEvent } from '../../ui/navigation'
import { Prose } from '../../ui/Prose'
import { shortTime } from '../../ui/time'
import { attempt, toast } from '../../ui/Toast'
import { NotSensitive } from './NotSensitive'

const PLACES_SHOWN = 2

function setRotated({ id, title }: Credential, isRotated: boolean): void {
  attempt('mark it', async () => {
    await call('leaks.markRotated', { id, isRotated })
    toast({
      text: `${title} marked as ${isRotated ? '' : 'not '}rotated`,
      undo: () => call('leaks.markRotated', { id, isRotated: !isRotated }),
    })
  })
}

function placeInWords({ file, line, project }: Credential['places'][number]): string {
  if (file === null) return `A conversation${project ? ` in ${lastPathPart(project)}` : ''}`
  return line === null ? file : `${file}:${line}`
}

function Places({ places }: Pick<Credential, 'places'>) {
  const [showsAll, setShowsAll] = useState(false)
  // A file is where the value must be replaced, so files come first.
  const names = [...new Set(places.toSorted((a, b) => +!a.file - +!b.file).map(placeInWords))]
  return (
    <>
      {names.slice(0, showsAll ? undefined : PLACES_SHOWN).map((name) => (
        <span key={name} className="credential-place">
          {name}
        </span>
      ))}
      {!showsAll && names.length > PLACES_SHOWN && (
        <button type="button" className="link" onClick={() => setShowsAll(true)}>
          {plural(names.length - PLACES_SHOWN, 'more place')}
        </button>
      )}
    </>
  )
}

function Sightings({ eventId, sightings, firstSeen, lastSeen, rotatedAt }: Credential) {
  const [first, last] = [shortTime(firstSeen), shortTime(lastSeen)]
  return (
    <span>
      <button type="button" className="link" onClick={() => showEvent(eventId)}>
        Seen {sightings === 1 ? 'once' : plural(sightings, 'time')}
      </button>
      {first === last ? ', ' : `, first ${first}, last `}
      {last}
      {rotatedAt !== null &&
        `. Rotated ${shortTime(rotatedAt)}${lastSeen > rotatedAt ? ', and the old value was seen again since' : ''}.`}
    </span>
  )
}

export function CredentialRow({ credential }: { credential: Credential }) {
  const { id, type, title, variable, value, harmless, isSure, isExposed, places } = credential
  const { sentTo, withheldSince } = credential
  const isRotated = credential.rotatedAt !== null
  return (
    <li className="card-row credential">
      <div className="card-text">
        <div className="credential-title">
          <h3>{title}</h3>
          <code>
            {variable && `${variable}=`}
            <span className="faint">{value}</span>
          </code>
          {harmless && <span className="tag">{HARMLESS_WORDS[harmless]}</span>}
          {!harmless && !isSure && <span className="tag">Not certain</span>}
          {withheldSince !== null && (
            <span className="tag">
              <EyeOff aria-hidden />
              Exposed earlier, withheld since {shortTime(withheldSince)}
            </span>
          )}
        </div>
        {sentTo.length > 0 && (
          <div className="credential-sent" data-severity={isRotated ? undefined : 'critical'}>
            <Send aria-hidden />
            Sent to {sentTo.join(', ')}
          </div>
        )}
        <p className="small faint credential-facts">
          <Places places={places} />
          <Sightings {...credential} />
        </p>
        {isExposed && !harmless && !isRotated && (
          <p>
            <Prose text={credential.revoke} />
            {credential.revokePage && <code className="revoke-page">{credential.revokePage}</code>}
          </p>
        )}
      </div>
      {!isRotated && (
        <NotSensitive
          value={{ credential: id }}
          rule={type}
          place={places.find(({ file }) => file)?.file ?? null}
        />
      )}
      <button type="button" className="button" onClick={() => setRotated(credential, !isRotated)}>
        {isRotated ? 'Not rotated' : 'Mark as rotated'}
      </button>
    </li>
  )
}
