import { useState } from 'react'
import { call } from '../../api/client'
import { FormDialog } from '../../ui/Dialog'
import { PathField } from '../../ui/PathField'

export function BlockEditsField({
  isOn,
  onChange,
}: {
  isOn: boolean
  onChange: (isOn: boolean) => void
}) {
  return (
    <label className="row">
      <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.target.checked)} />
      Block guarded agents’ edits
    </label>
  )
}

export function NewWatch({ onClose }: { onClose: (id?: string) => void }) {
  const [path, setPath] = useState('')
  const [blocksEdits, setBlocksEdits] = useState(false)
  const watch = async () => onClose((await call('tripwires.watch', { path, blocksEdits })).id)
  return (
    <FormDialog
      title="Watch a file or folder"
      submitLabel="Watch"
      isReady={path.trim() !== ''}
      staysOpen
      onSubmit={watch}
      onClose={() => onClose()}
    >
      <p>
        Perch keeps a hash of each file, and alerts when one is changed, added or deleted, even
        while Perch is closed.
      </p>
      <PathField
        label="Path of a file or folder"
        kinds={['file', 'folder']}
        value={path}
        onChange={setPath}
      />
      <BlockEditsField isOn={blocksEdits} onChange={setBlocksEdits} />
    </FormDialog>
  )
}
