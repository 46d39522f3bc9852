import { useState } from 'react'
import type { RuleImport } from '#shared/features/rules/api'
import { plural } from '#shared/util/plural'
import { printable } from '#shared/util/printable'
import { call } from '../../api/client'
import { CancelButton, Dialog, FormDialog } from '../../ui/Dialog'
import { PathField } from '../../ui/PathField'
import { ErrorMessage } from '../../ui/Placeholder'

interface Props {
  hasCanaryRules: boolean
  onClose: () => void
}

export function ImportRules({ hasCanaryRules, onClose }: Props) {
  const [path, setPath] = useState('')
  const [result, setResult] = useState<RuleImport>()
  const paths = path.trim() ? [path] : []

  if (result) {
    return (
      <Dialog title={`Imported ${plural(result.added.length, 'rule')}`} onClose={onClose}>
        <div className="dialog-body">
          {result.added.length > 0 && <p>{result.added.join(', ')}</p>}
          {result.present.length > 0 && <p>Already here: {result.present.join(', ')}</p>}
          {result.refused.map(({ what, problem }, at) => (
            <ErrorMessage key={at}>{printable(`${what}: ${problem}`)}</ErrorMessage>
          ))}
          <div className="dialog-actions">
            <CancelButton label="Done" />
          </div>
        </div>
      </Dialog>
    )
  }
  return (
    <FormDialog
      title="Import rules"
      submitLabel={hasCanaryRules && paths.length === 0 ? 'Import from Canary' : 'Import'}
      isReady={hasCanaryRules || paths.length > 0}
      staysOpen
      onSubmit={async () => setResult(await call('rules.import', { paths }))}
      onClose={onClose}
    >
      <p>
        Copies rules in Sonomos Canary’s <code>rules.d</code> format.
        {hasCanaryRules && ' Leave the path empty to copy the ones that Canary uses.'}
      </p>
      <PathField
        label="Rules file or folder"
        kinds={['file', 'folder']}
        value={path}
        onChange={setPath}
      />
    </FormDialog>
  )
}
