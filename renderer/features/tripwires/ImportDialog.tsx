import { useState } from 'react'
import { plural } from '#shared/util/plural'
import { call } from '../../api/client'
import { FormDialog } from '../../ui/Dialog'
import { PathField } from '../../ui/PathField'
import { toast } from '../../ui/Toast'

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const [path, setPath] = useState('')
  async function importDecoys(): Promise<void> {
    const { imported, skipped } = await call('tripwires.import', { path: path.trim() || undefined })
    const rest =
      skipped.length > 0
        ? ` Skipped ${skipped.length} (not armed, known already, or too short).`
        : ''
    toast({ text: `Imported ${plural(imported, 'decoy')}.${rest}` })
  }
  return (
    <FormDialog
      title="Import Canary’s decoys"
      submitLabel="Import"
      onSubmit={importDecoys}
      onClose={onClose}
    >
      <p>
        Perch keeps a hash of each armed decoy. Leave the path empty to look in Canary’s usual
        folders.
      </p>
      <PathField
        label="canaries.jsonl, or its folder (optional)"
        kinds={['file', 'folder']}
        value={path}
        onChange={setPath}
      />
    </FormDialog>
  )
}
