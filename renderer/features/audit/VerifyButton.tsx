import { ShieldCheck } from 'lucide-react'
import { useState } from 'react'
import { HEAD_HINT, HEAD_PATTERN } from '#shared/features/audit/api'
import { call } from '../../api/client'
import { useApiQuery } from '../../api/query'
import { CompactButton } from '../../ui/CompactButton'
import { CopyField } from '../../ui/CopyField'
import { FormDialog } from '../../ui/Dialog'
import { ErrorMessage } from '../../ui/Placeholder'

function VerifyDialog({ onClose }: { onClose: () => void }) {
  const { data: head, error } = useApiQuery('archive.head', {}, { pauseMs: 2000 })
  const [typed, setTyped] = useState('')

  async function verify(): Promise<void> {
    const kept = typed.trim().toLowerCase()
    if (kept && !HEAD_PATTERN.test(kept)) throw new Error(HEAD_HINT)
    await call('archive.verify', kept ? { head: kept } : {})
  }

  return (
    <FormDialog title="Verify the history" submitLabel="Verify" onSubmit={verify} onClose={onClose}>
      <p>
        Events and actions form a hash chain. Verifying finds any that were edited, removed,
        inserted or reordered, and says which.
      </p>
      <p>
        Whoever can write to Perch’s data could recompute the chain. To catch that too, keep its
        head, a fingerprint of everything so far, where agents cannot reach it.
      </p>
      {head && <CopyField label="Head" text={head} />}
      {head === null && <p>There is no head yet, since nothing is stored.</p>}
      {error && <ErrorMessage>{error}</ErrorMessage>}
      <input
        className="input code"
        aria-label="A head that you kept earlier"
        placeholder="A head that you kept earlier (optional)"
        spellCheck={false}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </FormDialog>
  )
}

export function VerifyButton() {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <CompactButton icon={ShieldCheck} label="Verify…" onClick={() => setOpen(true)} />
      {isOpen && <VerifyDialog onClose={() => setOpen(false)} />}
    </>
  )
}
