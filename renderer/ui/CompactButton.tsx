import type { LucideIcon } from 'lucide-react'
import type { ComponentProps } from 'react'

interface Props extends Pick<ComponentProps<'button'>, 'aria-label' | 'disabled' | 'onClick'> {
  icon: LucideIcon
  label: string
  isPrimary?: boolean
}

/** Shrinks to its icon where a pane leaves little room. */
export function CompactButton({ icon: Icon, label, isPrimary, ...button }: Props) {
  return (
    <button
      type="button"
      className={isPrimary ? 'button compact primary' : 'button compact'}
      aria-label={label}
      title={label}
      {...button}
    >
      <Icon aria-hidden />
      <span>{label}</span>
    </button>
  )
}
