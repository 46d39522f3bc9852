import { useState } from 'react'
import { MAX_ROLE_LENGTH } from '#shared/features/review/api'
import { call } from '../../api/client'
import { FormDialog } from '../../ui/Dialog'
import { PathField } from '../../ui/PathField'

export function RoleDialog({
  onClose,
  ...given
}: {
  folder: string
  role: string
  onClose: () => void
}) {
  const [folder, setFolder] = useState(given.folder)
  const [role, setRole] = useState(given.role)
  return (
    <FormDialog
      title="What are agents here meant to do?"
      submitLabel="Save"
      isReady={folder.trim() !== ''}
      onSubmit={() => call('review.setRole', { folder, role })}
      onClose={onClose}
    >
      {given.folder ? (
        <code>{folder}</code>
      ) : (
        <PathField label="Project folder" kinds={['folder']} value={folder} onChange={setFolder} />
      )}
      <textarea
        className="input"
        aria-label="Role"
        rows={4}
        maxLength={MAX_ROLE_LENGTH}
        placeholder="Triages GitHub issues. It reads and labels them, and never changes code or contacts other hosts."
        value={role}
        onChange={(event) => setRole(event.target.value)}
      />
      <p>
        The judge never sees your prompts, so this is all it knows of what is normal. An empty text
        removes the role.
      </p>
    </FormDialog>
  )
}
