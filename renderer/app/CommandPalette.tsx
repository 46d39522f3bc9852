import './palette.css'
import { useEffect, useState, type KeyboardEvent } from 'react'
import { useApiQuery } from '../api/query'
import { Dialog } from '../ui/Dialog'
import { useNavigation } from '../ui/navigation'
import { commandsFor, type PaletteCommand } from './commands'

const close = () => useNavigation.setState({ showsPalette: false })
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 }

function Palette() {
  const [typed, setTyped] = useState('')
  const [position, setPosition] = useState(0)
  const { data: agents = [] } = useApiQuery('agents.list', {}, { pauseMs: 5000 })
  const commands = commandsFor(typed.trim(), agents)
  const at = Math.min(position, commands.length - 1)
  useEffect(() => {
    document.getElementById(`command-${at}`)?.scrollIntoView({ block: 'nearest' })
  }, [at])

  function run(command: PaletteCommand, inside: Element): void {
    inside.closest('dialog')?.close()
    command.run()
  }
  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key]
    if (step) setPosition((at + step + commands.length) % commands.length)
    else if (event.key === 'Enter' && !event.nativeEvent.isComposing)
      run(commands[at]!, event.currentTarget)
    else return
    event.preventDefault()
  }

  return (
    <Dialog title="Commands" onClose={close}>
      <input
        className="input palette-input"
        role="combobox"
        aria-label="Command"
        aria-expanded
        aria-controls="commands"
        aria-activedescendant={`command-${at}`}
        placeholder="Type a screen, an action or an agent"
        maxLength={200}
        value={typed}
        onChange={({ target }) => (setTyped(target.value), setPosition(0))}
        onKeyDown={onKeyDown}
      />
      <ul id="commands" className="options palette-list" role="listbox" aria-label="Commands">
        {commands.map((command, n) => (
          <li
            key={n}
            id={`command-${n}`}
            role="option"
            aria-selected={n === at}
            onClick={(event) => run(command, event.currentTarget)}
          >
            <span className="clip">{command.label}</span>
            <span className="small push-right">{command.group}</span>
          </li>
        ))}
      </ul>
    </Dialog>
  )
}

function openOnKey(event: globalThis.KeyboardEvent): void {
  if (
    event.key !== 'k' ||
    !(event.ctrlKey || event.metaKey) ||
    document.querySelector('dialog[open]')
  )
    return
  event.preventDefault()
  useNavigation.setState({ showsPalette: true })
}

export function CommandPalette() {
  useEffect(() => {
    addEventListener('keydown', openOnKey)
    return () => removeEventListener('keydown', openOnKey)
  }, [])
  return useNavigation(({ showsPalette }) => showsPalette) && <Palette />
}
