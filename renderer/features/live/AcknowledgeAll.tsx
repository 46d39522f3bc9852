import { useState } from 'react'
import { plural } from '#shared/util/plural'
import { FormDialog } from '../../ui/Dialog'
import { sendAcknowledgement } from '../../ui/events/acknowledge'
import { NoteField } from '../../ui/events/NoteField'
import type { FeedPage } from './use-feed'

export function AcknowledgeAll({ page, onClose }: { page: FeedPage; onClose: () => void }) {
  const [note, setNote] = useState('')
  return (
    <FormDialog
      title={`Acknowledge ${plural(page.unacknowledged, 'event')}?`}
      submitLabel="Acknowledge"
      onSubmit={() => sendAcknowledgement({ filter: page.filter }, note)}
      onClose={onClose}
    >
      <p>
        This covers the whole list as it was just now, with its range and filters. Anything that
        arrives meanwhile stays open.
      </p>
      <NoteField value={note} onChange={setNote} />
    </FormDialog>
  )
}
