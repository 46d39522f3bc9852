import { useState } from 'react'
import type { DecoyStatus } from '#shared/features/tripwires/api'
import { call } from '../../api/client'
import { FormDialog } from '../../ui/Dialog'
import { SecretField } from './SecretField'

export function TestDialog({
  decoy: { id, label, path },
  onClose,
}: {
  decoy: DecoyStatus
  onClose: () => void
}) {
  const [text, setText] = useState('')
  const [result, setResult] = useState<{ text: string; message: string }>()
  const test = async () => setResult({ text, ...(await call('tripwires.test', { id, text })) })
  return (
    <FormDialog
      title={`Test “${label}”`}
      submitLabel="Run test"
      cancelLabel="Close"
      staysOpen
      onSubmit={test}
      onClose={onClose}
    >
      <p>
        A dry run of the guard’s matching, on {path && 'the planted file or on '}what you paste. It
        raises no alert.
      </p>
      <SecretField label="The value, plain or encoded" value={text} onChange={setText} />
      {result?.text === text && (
        <p className="result" role="status">
          {result.message}
        </p>
      )}
    </FormDialog>
  )
}
