import { FolderOpen } from 'lucide-react'
import { useState } from 'react'
import { call } from '../../api/client'
import { CompactButton } from '../../ui/CompactButton'
import { FormDialog } from '../../ui/Dialog'
import { PathField } from '../../ui/PathField'

export function OpenLog({ isPrimary }: { isPrimary?: boolean }) {
  const [path, setPath] = useState<string>()
  return (
    <>
      <CompactButton
        icon={FolderOpen}
        label="Open a log…"
        isPrimary={isPrimary}
        onClick={() => setPath('')}
      />
      {path !== undefined && (
        <FormDialog
          title="Open an old log"
          submitLabel="Import"
          isReady={path.trim() !== ''}
          onSubmit={() => call('history.import', { paths: [path] })}
          onClose={() => setPath(undefined)}
        >
          <p>
            A <code>findings.jsonl</code>, a <code>leaks.jsonl</code>, a <code>.gz</code> of either,
            or a fullsend run folder. You can also drop one on the window. Its lines become history,
            not alerts, and none is stored twice.
          </p>
          <PathField
            label="Path of a log file or folder"
            kinds={['file', 'folder']}
            value={path}
            onChange={setPath}
          />
        </FormDialog>
      )}
    </>
  )
}
