import { ArrowUp } from 'lucide-react'
import { formatCount } from '#shared/util/plural'

/** What has arrived while a list was frozen. */
export function NewEventsButton({ count, onShow }: { count: number; onShow: () => void }) {
  if (count === 0) return null
  return (
    <button type="button" className="button primary new-events" onClick={onShow}>
      <ArrowUp aria-hidden />
      {formatCount(count)} new
    </button>
  )
}
