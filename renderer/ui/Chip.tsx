import { X } from 'lucide-react'

export function Chip({ label, onRemove }: { label: string; onRemove: () => void }) {
  return (
    <button
      type="button"
      className="chip"
      aria-label={`Remove filter: ${label}`}
      onClick={onRemove}
    >
      <span className="clip">{label}</span>
      <X aria-hidden />
    </button>
  )
}
