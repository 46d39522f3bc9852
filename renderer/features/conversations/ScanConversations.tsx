import { ScanSearch } from 'lucide-react'
import { useState } from 'react'
import { plural } from '#shared/util/plural'
import { call } from '../../api/client'
import { useApiQuery } from '../../api/query'
import { FormDialog } from '../../ui/Dialog'
import { ErrorMessage } from '../../ui/Placeholder'
import { fullTime } from '../../ui/time'
import { showScreen } from '../../ui/navigation'
import { SearchedFolders } from './SearchedFolders'

/** Counting walks a folder, so it is not done often. */
export const useConversations = () => useApiQuery('conversations.status', {}, { pauseMs: 10_000 })

function ScanDialog({ onClose }: { onClose: () => void }) {
  const { data, error } = useConversations()

  async function scan(): Promise<void> {
    await call('conversations.scan', {})
    showScreen('leaks')
  }

  return (
    <FormDialog
      title="Scan past conversations"
      submitLabel="Scan"
      isReady={data?.conversations !== 0}
      onSubmit={scan}
      onClose={onClose}
    >
      {data && (
        <p>
          Your agents have saved{' '}
          {data.conversations > 0 ? plural(data.conversations, 'conversation') : 'no conversations'}
          .
          {data.lastScan !== null &&
            ` The last scan was on ${fullTime(data.lastScan)}, and only what is new is read.`}
        </p>
      )}
      <p>
        Perch searches the prompts, attached files, tool calls and results for secrets and personal
        data. It keeps only masked values, changes no transcript, and nothing leaves this machine.
      </p>
      {data && <SearchedFolders folders={data.folder} />}
      {error && <ErrorMessage>{error}</ErrorMessage>}
    </FormDialog>
  )
}

export function ScanConversations({ isPrimary }: { isPrimary?: boolean }) {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <button
        type="button"
        className={isPrimary ? 'button primary' : 'button'}
        onClick={() => setOpen(true)}
      >
        <ScanSearch aria-hidden />
        Scan past conversations…
      </button>
      {isOpen && <ScanDialog onClose={() => setOpen(false)} />}
    </>
  )
}
