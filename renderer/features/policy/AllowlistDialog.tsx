import './policy.css'
import { Plus } from 'lucide-react'
import { useState } from 'react'
import type { SeenTool } from '#shared/features/policy/api'
import { entriesIn, entryWarnings, isListed } from '#shared/guard/allowlist'
import type { Allowlist, ListMode } from '#shared/guard/policy'
import { isInside } from '#shared/util/paths'
import { FormDialog } from '../../ui/Dialog'
import { PathField } from '../../ui/PathField'
import { ErrorMessage } from '../../ui/Placeholder'
import { Segmented } from '../../ui/Segmented'

export const MODES = [
  { value: 'off', label: 'Off', meaning: 'Every tool may be used.' },
  {
    value: 'watch',
    label: 'Watch only',
    meaning: 'A tool that is not listed runs, and is logged.',
  },
  { value: 'enforce', label: 'Enforce', meaning: 'A tool that is not listed is blocked.' },
] as const

/** A null folder is the global list. */
export type FolderList = Allowlist & { folder: string | null }

interface Props {
  list: FolderList
  seenTools: SeenTool[]
  onSave: (list: FolderList) => Promise<unknown>
  onClose: () => void
}

export function AllowlistDialog({ list, seenTools, onSave, onClose }: Props) {
  const [folder, setFolder] = useState(list.folder)
  const [mode, setMode] = useState<ListMode>(list.mode)
  const [text, setText] = useState(list.tools.join('\n'))
  const tools = entriesIn(text)
  const seenHere = seenTools.filter(({ project }) => !folder || isInside(project, folder))
  const unlisted = [...new Set(seenHere.map(({ name }) => name))].filter(
    (name) => !isListed({ mode, tools }, name),
  )
  const add = (names: string[]) => setText([...tools, ...names].join('\n'))

  return (
    <FormDialog
      title={folder === null ? 'Tool allowlist' : 'Tool allowlist for a project'}
      submitLabel="Save"
      isReady={folder !== ''}
      onSubmit={() => onSave({ folder, mode, tools })}
      onClose={onClose}
    >
      {folder !== null && (
        <PathField label="Project folder" kinds={['folder']} value={folder} onChange={setFolder} />
      )}
      <div className="row">
        <Segmented label="Mode" options={MODES} value={mode} onChange={setMode} />
        <span className="small faint">{MODES.find(({ value }) => value === mode)!.meaning}</span>
      </div>
      <textarea
        className="input code"
        rows={7}
        aria-label="Allowed tools"
        placeholder={'One name or pattern a line:\nRead\nmcp__github__*'}
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {unlisted.length > 0 && (
        <div className="suggested" role="group" aria-label="Tools seen but not listed">
          <span className="small faint">Seen but not listed:</span>
          {unlisted.slice(0, 12).map((name) => (
            <button key={name} type="button" className="chip" onClick={() => add([name])}>
              <span className="clip">{name}</span>
              <Plus aria-hidden />
            </button>
          ))}
          <button type="button" className="link small" onClick={() => add(unlisted)}>
            Add all {unlisted.length}
          </button>
        </div>
      )}
      {entryWarnings(tools)
        .slice(0, 3)
        .map((warning) => (
          <ErrorMessage key={warning}>{warning}</ErrorMessage>
        ))}
      {mode === 'enforce' && tools.length === 0 && (
        <ErrorMessage>An empty list blocks every tool.</ErrorMessage>
      )}
    </FormDialog>
  )
}
