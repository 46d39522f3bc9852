import type { Acknowledgement } from '#shared/api/events'
import { formatCount } from '#shared/util/plural'
import { originLabel } from '#shared/events/origins'
import { shortTime } from '../time'
import { NoteField } from './NoteField'
import { setNoteOn, useNoteOn } from './notes'

function AcknowledgedBy({
  acknowledgement,
}: {
  acknowledgement: Acknowledgement | null | undefined
}) {
  if (!acknowledgement) return null
  const { time, origin, note } = acknowledgement
  return (
    <p className="small acknowledged-by">
      <span className="faint">
        Acknowledged {shortTime(time)} {originLabel(origin)}
      </span>
      {note && <q>{note}</q>}
    </p>
  )
}

interface Props {
  unacknowledged: number
  acknowledgement: Acknowledgement | null | undefined
  /** What a typed note is kept under. */
  subject: string
  onAcknowledge: () => void
  onReopen: () => void
}

export function AcknowledgeFooter({
  unacknowledged,
  acknowledgement,
  subject,
  onAcknowledge,
  onReopen,
}: Props) {
  const note = useNoteOn(subject)
  return unacknowledged > 0 ? (
    <form
      className="detail-foot"
      onSubmit={(event) => {
        event.preventDefault()
        onAcknowledge()
      }}
    >
      <NoteField value={note} onChange={(typed) => setNoteOn(subject, typed)} />
      <button type="submit" className="button primary">
        Acknowledge{unacknowledged > 1 && ` ${formatCount(unacknowledged)}`}
        <kbd aria-hidden>a</kbd>
      </button>
    </form>
  ) : (
    <div className="detail-foot">
      <AcknowledgedBy acknowledgement={acknowledgement} />
      <button type="button" className="button push-right" onClick={onReopen}>
        Reopen
      </button>
    </div>
  )
}
