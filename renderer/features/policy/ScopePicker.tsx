import { useState } from 'react'
import { printable } from '#shared/util/printable'
import { call } from '../../api/client'
import { FormDialog } from '../../ui/Dialog'
import { PathField } from '../../ui/PathField'
import { chooseScope } from './view'
import { projectName } from './words'

interface SelectProps {
  label: string
  project: string | null
  folders: string[]
  onChange: (project: string | null) => void
}

export function ProjectSelect({ label, project, folders, onChange }: SelectProps) {
  const all = [...new Set(project ? [...folders, project] : folders)]
  const names = all.map(projectName)
  const isUnique = (name: string) => names.indexOf(name) === names.lastIndexOf(name)
  return (
    <select
      className="input policy-scope"
      aria-label={label}
      title={project ?? undefined}
      value={project ?? ''}
      onChange={({ target }) => onChange(target.value || null)}
    >
      <option value="">All projects</option>
      {all.map((folder) => (
        <option key={folder} value={folder}>
          {isUnique(projectName(folder)) ? projectName(folder) : printable(folder)}
        </option>
      ))}
    </select>
  )
}

function FolderDialog({ onClose }: { onClose: () => void }) {
  const [folder, setFolder] = useState('')
  const show = async () => chooseScope(await call('policy.findProject', { folder }))
  return (
    <FormDialog
      title="Policy for a project"
      submitLabel="Show"
      isReady={folder.trim() !== ''}
      onSubmit={show}
      onClose={onClose}
    >
      <p>What you set for a project holds in its folder and below it.</p>
      <PathField label="Project folder" kinds={['folder']} value={folder} onChange={setFolder} />
    </FormDialog>
  )
}

export function ScopePicker({ project, folders }: Pick<SelectProps, 'project' | 'folders'>) {
  const [isAsking, setAsking] = useState(false)
  return (
    <>
      <ProjectSelect label="Scope" project={project} folders={folders} onChange={chooseScope} />
      <button type="button" className="button quiet" onClick={() => setAsking(true)}>
        Choose a folder…
      </button>
      {project && <span className="small faint clip push-right">{printable(project)}</span>}
      {isAsking && <FolderDialog onClose={() => setAsking(false)} />}
    </>
  )
}
