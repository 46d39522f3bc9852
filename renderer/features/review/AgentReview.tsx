import { ScanEye } from 'lucide-react'
import { useState } from 'react'
import type { Agent } from '#shared/features/agents/api'
import { reviewInWords } from '#shared/features/review/words'
import { plural } from '#shared/util/plural'
import { call } from '../../api/client'
import { useCustomQuery } from '../../api/query'
import { CancelButton, Dialog } from '../../ui/Dialog'
import { ErrorMessage } from '../../ui/Placeholder'
import { Prose } from '../../ui/Prose'
import { shortTime } from '../../ui/time'
import { attempt } from '../../ui/Toast'
import { showEvent } from '../../ui/navigation'
import { ReviewSetup } from './ReviewSetup'
import { RoleDialog } from './RoleDialog'
import type { Output } from '#shared/api/contract'

function Preview({
  preview: { requests, text, isCut },
  onClose,
}: {
  preview: Output<'review.preview'>
  onClose: () => void
}) {
  return (
    <Dialog title="What a review would send" onClose={onClose}>
      <div className="dialog-body">
        <p>
          {plural(requests, 'request')}. Nothing has been sent.
          {isCut && (
            <>
              {' '}
              This is the start; <code>perch review AGENT --dry-run</code> prints all of it.
            </>
          )}
        </p>
        <pre className="preview review-preview" tabIndex={0}>
          {text}
        </pre>
        <div className="dialog-actions">
          <CancelButton label="Close" />
        </div>
      </div>
    </Dialog>
  )
}

export function AgentReview({ agent: { id: agent, project } }: { agent: Agent }) {
  const { data, error } = useCustomQuery(['agent review', agent], async () => ({
    ...(await call('review.ofAgent', { agent })),
    ...(await call('review.settings', {})),
  }))
  const [dialog, setDialog] = useState<'setup' | 'role' | Output<'review.preview'>>()
  if (!data) return error && <ErrorMessage>{error}</ErrorMessage>
  const { last, stillOpen, role, roleFolder, isRunning, settings } = data
  const close = () => setDialog(undefined)
  const start = () => attempt('start the review', () => call('review.start', { agent }))
  const words = last && <Prose text={reviewInWords(last).join(' ')} />
  return (
    <section className="agent-control" aria-label="Review">
      <div className="row">
        <div className="card-text">
          <h3>Transcript review</h3>
          <span className="small faint">
            {last ? shortTime(last.time) : settings.onSince === null ? 'Off' : 'Not reviewed yet'}
          </span>
        </div>
        <button
          type="button"
          className="button"
          disabled={isRunning}
          onClick={settings.onSince === null ? () => setDialog('setup') : start}
        >
          <ScanEye aria-hidden />
          {isRunning
            ? 'Reviewing…'
            : settings.onSince === null
              ? 'Review…'
              : last?.failure
                ? 'Retry'
                : 'Review'}
        </button>
      </div>
      {stillOpen.map(({ eventId, detail }) => (
        <ErrorMessage key={eventId}>
          An earlier review was suspicious: {detail}{' '}
          <button type="button" className="link" onClick={() => showEvent(eventId)}>
            Open that alert
          </button>
        </ErrorMessage>
      ))}
      {last &&
        (last.verdict === 'failed' || last.verdict === 'suspicious' ? (
          <ErrorMessage>{words}</ErrorMessage>
        ) : (
          <p>{words}</p>
        ))}
      <div className="row small review-links">
        {last?.eventId && (
          <button type="button" className="link" onClick={() => showEvent(last.eventId)}>
            Open the alert
          </button>
        )}
        {project && (
          <button
            type="button"
            className="link"
            title={role ?? undefined}
            onClick={() => setDialog('role')}
          >
            {role ? 'Edit its role' : 'Set its role'}
          </button>
        )}
        <button
          type="button"
          className="link"
          onClick={() =>
            attempt('read the transcript', () => call('review.preview', { agent }).then(setDialog))
          }
        >
          What is sent
        </button>
      </div>
      {dialog === 'setup' && (
        <ReviewSetup
          options={settings.options}
          submitLabel="Turn on and review"
          onAgreed={start}
          onClose={close}
        />
      )}
      {dialog === 'role' && (
        <RoleDialog folder={roleFolder ?? project ?? ''} role={role ?? ''} onClose={close} />
      )}
      {typeof dialog === 'object' && <Preview preview={dialog} onClose={close} />}
    </section>
  )
}
