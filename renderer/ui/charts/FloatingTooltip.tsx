import type { ReactNode } from 'react'
import { Tooltip } from 'recharts'

const OFFSET = 12

/** What to say, and beside which point of the window. */
export interface Tip {
  x: number
  y: number
  content: ReactNode
}

/** The tooltip of a chart in a scrolling list, which would cut off one that lay inside it. */
export function FloatingTooltip({ x, y, content }: Tip) {
  return (
    <Tooltip
      active
      portal={document.body}
      cursor={false}
      isAnimationActive={false}
      content={() => content}
      wrapperStyle={{
        position: 'fixed',
        zIndex: 10,
        visibility: 'visible',
        pointerEvents: 'none',
        ...(x > innerWidth / 2 ? { right: innerWidth - x + OFFSET } : { left: x + OFFSET }),
        ...(y > innerHeight * 0.7 ? { bottom: innerHeight - y + OFFSET } : { top: y + OFFSET }),
      }}
    />
  )
}
