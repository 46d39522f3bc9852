import { useState } from 'react'
import type { PathKind } from '#shared/api/desktop'
import { messageOf } from '#shared/text/errors'
import { call, pickPath } from '../api/client'
import { Problem } from '../common/Placeholder'

export function AddSource() {
  const [typed, setTyped] = useState('')
  const [problem, setProblem] = useState<string>()

  async function add(choice: string | Promise<string | null> | undefined): Promise<void> {
    try {
      const path = await choice
      if (!path) return
      await call('sources.add', { path })
      setTyped('')
      setProblem(undefined)
    } catch (error) {
      setProblem(messageOf(error))
    }
  }

  const browse = (kind: PathKind, label: string) =>
    pickPath && (
      <button type="button" className="button" onClick={() => void add(pickPath?.(kind))}>
        {label}
      </button>
    )

  return (
    <form
      className="add-source"
      onSubmit={(event) => {
        event.preventDefault()
        void add(typed)
      }}
    >
      <div className="row">
        <input
          className="input"
          aria-label="Path of a log file or folder"
          placeholder="Path of a log file or folder"
          spellCheck={false}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <button type="submit" className="button primary" disabled={typed.trim() === ''}>
          Add source
        </button>
        {browse('file', 'File…')}
        {browse('folder', 'Folder…')}
      </div>
      {problem && <Problem>{problem}</Problem>}
    </form>
  )
}
