import { SearchField } from '../../ui/SearchField'
import { Segmented } from '../../ui/Segmented'
import { RANGES } from '../../ui/time-range'
import { useHistoryView } from './view'

const HISTORY_RANGES = RANGES.filter(({ value }) => value !== '15m' && value !== '6h')

export function SearchBar({ placeholder }: { placeholder: string }) {
  const { search, range, zoom } = useHistoryView()
  return (
    <div className="row history-search">
      <SearchField
        label="Search the history"
        placeholder={placeholder}
        value={search}
        onChange={(text) => useHistoryView.setState({ search: text })}
      />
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
