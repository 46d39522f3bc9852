import { ArrowUp } from 'lucide-react'
import type { RefObject } from 'react'
import { formatCount } from '#shared/util/plural'
import { useKeys } from '../use-keys'

interface Props {
  count: number
  /** The list, which goes back to its top. */
  scrollerRef: RefObject<HTMLDivElement | null>
  onShow: () => void
}

/** What has arrived while a list was frozen. Its place is kept free, so that nothing moves for it. */
export function NewEventsButton({ count, scrollerRef, onShow }: Props) {
  function show(): void {
    scrollerRef.current?.scrollTo(0, 0)
    onShow()
  }
  useKeys({ n: show })
  return (
    <div className="new-events">
      {count > 0 && (
        <button type="button" className="button primary" onClick={show}>
          <ArrowUp aria-hidden />
          {formatCount(count)} new
        </button>
      )}
    </div>
  )
}
