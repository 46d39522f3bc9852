import type { NearbyCall } from '#shared/features/checkup/api'
import { printable } from '#shared/util/printable'
import { useState } from 'react'
import { useApiQuery } from '../../api/query'
import { Facts } from '../../ui/Facts'
import { showScreen, showSession } from '../../ui/navigation'
import { Pane } from '../../ui/Pane'
import { ErrorMessage } from '../../ui/Placeholder'
import { Prose } from '../../ui/Prose'
import { SeverityMark } from '../../ui/SeverityMark'
import { fullTime } from '../../ui/time'
import { CallExcerpt, PromptExcerpt } from '../excerpts'
import type { Row } from './rows'
import { openFinding } from './view'

function NearbyStep({ session, call }: { session: string; call: NearbyCall }) {
  const [isOpen, setOpen] = useState(false)
  const { callId, time, tool, summary } = call
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="clip">
        <code>{printable(summary || tool)}</code>
      </summary>
      {isOpen && <CallExcerpt agent={session} {...{ callId, time, tool }} hidesPrompt />}
    </details>
  )
}

function NearbySteps(props: { title: string; session: string; calls?: NearbyCall[] }) {
  const { title, session, calls = [] } = props
  if (calls.length === 0) return null
  return (
    <section className="checkup-nearby" aria-label={title}>
      <h3>{title}</h3>
      {calls.map((call, at) => (
        <NearbyStep key={at} session={session} call={call} />
      ))}
    </section>
  )
}

function Steps({ row, session }: { row: Row; session: string }) {
  const { time, tool, credential: finding } = row
  const query = { session, callId: row.callId, time }
  const { data, error } = useApiQuery('checkup.nearby', query, { ignoresChanges: true })
  const callId = row.callId ?? data?.call?.callId
  if (data === undefined && !error) return <p role="status">Reading the agent’s transcript…</p>
  return (
    <>
      {error && <ErrorMessage>Could not read the calls around this one. {error}</ErrorMessage>}
      <NearbySteps title="Calls before" session={session} calls={data?.before} />
      <section aria-label="This step">
        <h3>This step</h3>
        {tool === null && !callId ? (
          <PromptExcerpt agent={session} {...{ time, finding }} />
        ) : (
          <CallExcerpt agent={session} {...{ callId, time, tool, finding }} />
        )}
      </section>
      <NearbySteps title="Calls after" session={session} calls={data?.after} />
    </>
  )
}

export function FindingPane({ row }: { row: Row }) {
  const { session, hasPage, credential } = row
  return (
    <Pane
      label="Finding"
      heading={<SeverityMark severity={row.severity} />}
      onClose={() => openFinding(null)}
    >
      <div className="detail-body" tabIndex={0} role="group" aria-label="Details">
        <div className="detail-lead">
          <h2>{row.title}</h2>
          <code>{row.subject}</code>
          {row.notes.map((note, at) => (
            <p key={at}>{credential && at > 0 ? <Prose text={note} /> : note}</p>
          ))}
        </div>
        {session && <Steps row={row} session={session} />}
        <Facts
          facts={[
            ['Time', fullTime(row.time)],
            ['Project', row.project && printable(row.project), true],
            ['Session', session && printable(session), true],
          ]}
        />
      </div>
      {(hasPage || credential) && (
        <div className="detail-foot">
          {hasPage && (
            <button type="button" className="button" onClick={() => showSession(session, row.spot)}>
              Open in the session
            </button>
          )}
          {credential && (
            <button type="button" className="button" onClick={() => showScreen('leaks')}>
              Open the list to rotate
            </button>
          )}
        </div>
      )}
    </Pane>
  )
}
