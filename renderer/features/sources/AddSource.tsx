import './sources.css'
import { useState } from 'react'
import { messageOf } from '#shared/util/errors'
import { call } from '../../api/client'
import { PathField } from '../../ui/PathField'
import { ErrorMessage } from '../../ui/Placeholder'

export function AddSource() {
  const [path, setPath] = useState('')
  const [problem, setProblem] = useState<string>()

  async function add(): Promise<void> {
    try {
      await call('sources.add', { path })
      setPath('')
      setProblem(undefined)
    } catch (error) {
      setProblem(messageOf(error))
    }
  }

  return (
    <form
      className="add-source"
      onSubmit={(event) => {
        event.preventDefault()
        void add()
      }}
    >
      <PathField
        label="Path of a log file or folder"
        kinds={['file', 'folder']}
        value={path}
        onChange={setPath}
      />
      <button type="submit" className="button primary" disabled={path.trim() === ''}>
        Add source
      </button>
      {problem && <ErrorMessage>{problem}</ErrorMessage>}
    </form>
  )
}
