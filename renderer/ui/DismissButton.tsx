import { X } from 'lucide-react'

export function DismissButton({ onClick }: { onClick: () => void }) {
  return (
    <button type="button" className="push-right row" aria-label="Dismiss" onClick={onClick}>
      <X aria-hidden />
    </button>
  )
}
