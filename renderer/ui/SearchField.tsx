import { Search } from 'lucide-react'
import { useRef } from 'react'
import { useKeys } from './use-keys'

interface Props {
  label: string
  placeholder: string
  value: string
  onChange: (value: string) => void
  className?: string
}

/** The slash key goes to it, and Enter or Escape gives the keys back to the list. */
export function SearchField({ label, placeholder, value, onChange, className = '' }: Props) {
  const input = useRef<HTMLInputElement>(null)
  useKeys({ '/': () => input.current?.focus() })
  return (
    <div className={`filter-box ${className}`}>
      <Search aria-hidden />
      <input
        ref={input}
        className="input"
        role="searchbox"
        aria-label={label}
        placeholder={placeholder}
        spellCheck={false}
        maxLength={1000}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={({ key, currentTarget }) =>
          (key === 'Escape' || key === 'Enter') && currentTarget.blur()
        }
      />
      {!value && <kbd aria-hidden>/</kbd>}
    </div>
  )
}
