import { Search } from 'lucide-react'
import { useRef, useState, type KeyboardEvent } from 'react'
import type { Output } from '#shared/api/contract'
import { ruleTitle } from '#shared/events/explain'
import { call } from '../../api/client'
import { attempt } from '../../ui/Toast'
import { useKeys } from '../../ui/use-keys'
import { toggleAgent, toggleRule } from './view'

const MAX_SUGGESTIONS = 9

function suggest({ rules, agentNames }: Output<'events.facets'>, typed: string) {
  const words = typed.toLowerCase().split(/\s+/)
  return [
    ...rules.map((id) => ({ id, kind: 'Rule', label: ruleTitle(id), apply: () => toggleRule(id) })),
    ...Object.entries(agentNames).map(([id, label]) => ({
      id,
      kind: 'Agent',
      label,
      apply: () => toggleAgent(id),
    })),
  ]
    .filter(({ id, label }) => words.every((word) => `${label} ${id}`.toLowerCase().includes(word)))
    .slice(0, MAX_SUGGESTIONS)
}

export function FilterBox() {
  const input = useRef<HTMLInputElement>(null)
  const [facets, setFacets] = useState<Output<'events.facets'>>()
  const [typed, setTyped] = useState('')
  const [active, setActive] = useState(0)
  const [hasFocus, setHasFocus] = useState(false)
  const suggestions = hasFocus && facets ? suggest(facets, typed) : null
  useKeys({ '/': () => input.current?.focus() })

  function choose(at: number): void {
    suggestions?.[at]?.apply()
    if (suggestions?.[at]) input.current?.blur()
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (step && suggestions?.length)
      setActive((active + step + suggestions.length) % suggestions.length)
    else if (event.key === 'Enter') choose(active)
    else if (event.key === 'Escape') input.current?.blur()
    else return
    event.preventDefault()
  }

  function reset(text: string, isFocused: boolean): void {
    setTyped(text)
    setActive(0)
    setHasFocus(isFocused)
  }

  return (
    <div className="filter-box push-right">
      <Search aria-hidden />
      <input
        ref={input}
        className="input"
        role="combobox"
        aria-label="Filter by rule or agent"
        aria-expanded={Boolean(suggestions?.length)}
        aria-controls="filter-suggestions"
        aria-activedescendant={suggestions?.[active] && `filter-suggestion-${active}`}
        placeholder="Filter by rule or agent"
        value={typed}
        onChange={(event) => reset(event.target.value, true)}
        onFocus={() => {
          setHasFocus(true)
          attempt('list rules and agents', () => call('events.facets', {}).then(setFacets))
        }}
        onBlur={() => reset('', false)}
        onKeyDown={onKeyDown}
      />
      {!hasFocus && <kbd aria-hidden>/</kbd>}
      {suggestions && (
        <div className="suggestions" onMouseDown={(event) => event.preventDefault()}>
          {suggestions.length === 0 && <p className="faint">No rule or agent matches.</p>}
          <ul
            id="filter-suggestions"
            className="options"
            role="listbox"
            aria-label="Rules and agents"
          >
            {suggestions.map(({ id, kind, label }, at) => (
              <li
                key={kind + id}
                id={`filter-suggestion-${at}`}
                role="option"
                aria-selected={at === active}
                onClick={() => choose(at)}
              >
                <span className="clip">{label}</span>
                <span className="small push-right">{kind}</span>
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  )
}
