import type { LucideIcon } from 'lucide-react'
import type { ComponentProps } from 'react'

interface Props extends Pick<ComponentProps<'button'>, 'title' | 'aria-expanded' | 'onClick'> {
  icon: LucideIcon
  label: string
}

export function IconButton({ icon: Icon, label, title = label, ...button }: Props) {
  return (
    <button
      type="button"
      className="button quiet icon"
      aria-label={label}
      title={title}
      {...button}
    >
      <Icon aria-hidden />
    </button>
  )
}
