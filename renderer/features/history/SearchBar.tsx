import { Search } from 'lucide-react'
import { useRef } from 'react'
import { Segmented } from '../../ui/Segmented'
import { useKeys } from '../../ui/use-keys'
import { RANGES } from '../../ui/time-range'
import { useHistoryView } from './view'

const HISTORY_RANGES = RANGES.filter(({ value }) => value !== '15m' && value !== '6h')

export function SearchBar({ placeholder }: { placeholder: string }) {
  const { search, range, zoom } = useHistoryView()
  const input = useRef<HTMLInputElement>(null)
  useKeys({ '/': () => input.current?.focus() })
  return (
    <div className="row history-search">
      <div className="filter-box">
        <Search aria-hidden />
        <input
          ref={input}
          className="input"
          role="searchbox"
          aria-label="Search the history"
          placeholder={placeholder}
          spellCheck={false}
          maxLength={1000}
          value={search}
          onChange={(event) => useHistoryView.setState({ search: event.target.value })}
          onKeyDown={(event) =>
            (event.key === 'Escape' || event.key === 'Enter') && event.currentTarget.blur()
          }
        />
        {!search && <kbd aria-hidden>/</kbd>}
      </div>
      <Segmented
        label="Time range"
        options={HISTORY_RANGES}
        value={zoom ? null : range.value}
        onChange={(value) =>
          useHistoryView.setState({
            zoom: null,
            range: RANGES.find((other) => other.value === value)!,
          })
        }
      />
    </div>
  )
}
