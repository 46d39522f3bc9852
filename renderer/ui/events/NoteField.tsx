import { MAX_NOTE_LENGTH } from '#shared/api/fields'

export function NoteField({
  value,
  onChange,
}: {
  value: string
  onChange: (note: string) => void
}) {
  return (
    <input
      className="input"
      aria-label="Note"
      placeholder="Note (optional)"
      maxLength={MAX_NOTE_LENGTH}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      // Gives the keys back to the feed.
      onKeyDown={(event) => event.key === 'Escape' && event.currentTarget.blur()}
    />
  )
}
