import type { PathKind } from '#shared/api/desktop'
import { pickPath } from '../api/client'
import { attempt } from './Toast'

const BUTTONS: Record<PathKind, string> = {
  file: 'File…',
  folder: 'Folder…',
  'new-file': 'Choose…',
}

interface Props {
  label: string
  kinds: PathKind[]
  value: string
  onChange: (path: string) => void
}

/** A path to type, with the system's picker beside it on the desktop. */
export function PathField({ label, kinds, value, onChange }: Props) {
  const browse = (kind: PathKind) =>
    attempt('open the picker', async () => onChange((await pickPath?.(kind)) ?? value))
  return (
    <div className="row path-field">
      <input
        className="input"
        aria-label={label}
        placeholder={label}
        spellCheck={false}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      {pickPath &&
        kinds.map((kind) => (
          <button key={kind} type="button" className="button" onClick={() => browse(kind)}>
            {BUTTONS[kind]}
          </button>
        ))}
    </div>
  )
}
