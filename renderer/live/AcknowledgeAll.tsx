import { useState } from 'react'
import { MAX_NOTE_LENGTH } from '#shared/api/contract'
import { plural } from '#shared/text/plural'
import { FormDialog } from '../common/Dialog'
import { acknowledge } from './acknowledge'
import type { FeedPage } from './use-feed'

export function AcknowledgeAll({ page, onClose }: { page: FeedPage; onClose: () => void }) {
  const [note, setNote] = useState('')
  return (
    <FormDialog
      title={`Acknowledge ${plural(page.unacknowledged, 'event')}?`}
      submitLabel="Acknowledge"
      onSubmit={() => acknowledge({ filter: page.filter }, note)}
      onClose={onClose}
    >
      <p>
        This covers the whole list as it was just now, with its range and filters. Anything that
        arrives meanwhile stays open.
      </p>
      <input
        className="input"
        aria-label="Note"
        placeholder="Note (optional)"
        maxLength={MAX_NOTE_LENGTH}
        value={note}
        onChange={(event) => setNote(event.target.value)}
      />
    </FormDialog>
  )
}
