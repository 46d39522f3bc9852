import { useState } from 'react'
import type { Output } from '#shared/api/contract'
import { DECOY_KINDS, KIND_NAMES, type DecoyKind } from '#shared/detection/tripwires/kinds'
import { call } from '../../api/client'
import { CancelButton, Dialog, FormDialog } from '../../ui/Dialog'
import { PathField } from '../../ui/PathField'
import { ResponseFields, type Responses } from './ResponseFields'
import { SecretField } from './SecretField'
import { CopyField } from '../../ui/CopyField'

type CreatedDecoy = Output<'tripwires.create'>

function CreatedDecoyDialog({
  created: { value, secret, path },
  onClose,
}: {
  created: CreatedDecoy
  onClose: () => void
}) {
  return (
    <Dialog title="The tripwire is armed" onClose={onClose}>
      <div className="dialog-body">
        {path && (
          <p>
            It is planted in <code>{path}</code>.
          </p>
        )}
        <p>
          {value === null
            ? 'Perch keeps only a salted hash of your value.'
            : `Perch keeps only a hash, so this is the one time it can show the value.${path ? '' : ' Copy it to where an agent has no business looking.'}`}
        </p>
        {value && <CopyField isLabelled label="Value" text={value} />}
        {secret && <CopyField isLabelled label="Secret key" text={secret} />}
        <div className="dialog-actions">
          <CancelButton label="Done" />
        </div>
      </div>
    </Dialog>
  )
}

export function NewDecoy({ onClose }: { onClose: (id?: string) => void }) {
  const [kind, setKind] = useState<DecoyKind>('env')
  const [label, setLabel] = useState('')
  const [value, setValue] = useState('')
  const [path, setPath] = useState('')
  const [responses, setResponses] = useState<Responses>({ onSeen: 'block', onSent: 'halt' })
  const [created, setCreated] = useState<CreatedDecoy>()
  const isCustom = kind === 'custom'
  if (created) return <CreatedDecoyDialog created={created} onClose={() => onClose(created.id)} />

  const create = async () =>
    setCreated(
      await call('tripwires.create', {
        kind,
        label,
        value: isCustom ? value : undefined,
        path: path.trim() || undefined,
        ...responses,
      }),
    )
  return (
    <FormDialog
      title="New decoy"
      submitLabel={path.trim() ? 'Create and plant' : 'Create'}
      isReady={!isCustom || value !== ''}
      staysOpen
      onSubmit={create}
      onClose={() => onClose()}
    >
      <label className="field">
        <span>Kind</span>
        <select
          className="input"
          value={kind}
          onChange={(event) => setKind(DECOY_KINDS[event.target.selectedIndex]!)}
        >
          {DECOY_KINDS.map((name) => (
            <option key={name} value={name}>
              {KIND_NAMES[name]}
            </option>
          ))}
        </select>
      </label>
      {isCustom && (
        <SecretField label="The text that must never leave" value={value} onChange={setValue} />
      )}
      <label className="field">
        <span>Label</span>
        <input
          className="input"
          placeholder="Optional"
          maxLength={100}
          value={label}
          onChange={(event) => setLabel(event.target.value)}
        />
      </label>
      <ResponseFields
        value={responses}
        onChange={(change) => setResponses({ ...responses, ...change })}
      />
      <PathField
        label="Folder or new file to plant it in (optional)"
        kinds={['folder']}
        value={path}
        onChange={setPath}
      />
      <p className="small">
        Planting writes a new, ordinary-looking file and never overwrites one.
      </p>
    </FormDialog>
  )
}
