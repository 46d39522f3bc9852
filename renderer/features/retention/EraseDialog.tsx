import { useState } from 'react'
import { ERASE_KEEPS, ERASE_REMOVES } from '#shared/features/retention/words'
import { call } from '../../api/client'
import { FormDialog } from '../../ui/Dialog'
import { toast } from '../../ui/Toast'

async function erase(): Promise<void> {
  await call('archive.erase', { isConfirmed: true })
  toast({ text: 'Erased the history.' })
}

export function EraseDialog({ onClose }: { onClose: () => void }) {
  const [typed, setTyped] = useState('')
  return (
    <FormDialog
      title="Erase everything?"
      submitLabel="Erase everything"
      isReady={typed.trim().toLowerCase() === 'erase'}
      onSubmit={erase}
      onClose={onClose}
    >
      <p>This erases {ERASE_REMOVES}. It cannot be undone.</p>
      <p>It keeps {ERASE_KEEPS}.</p>
      <input
        className="input"
        aria-label="Type “erase” to confirm"
        placeholder="Type “erase” to confirm"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </FormDialog>
  )
}
