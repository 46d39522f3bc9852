import type { Agent } from '#shared/features/agents/api'
import { call } from '../api/client'
import { halt } from '../features/agents'
import { searchHistoryFor } from '../features/history'
import { toggleCharts } from '../features/live'
import { showSession, showSettings } from '../ui/navigation'
import { attempt } from '../ui/Toast'
import { openView } from './open-view'
import { SCREEN_ITEMS } from './screens'
import { SETTINGS_PAGES } from './SettingsScreen'

export interface PaletteCommand {
  group: string
  label: string
  run: () => unknown
}

const inGroup = (group: string, commands: [string, () => unknown][]) =>
  commands.map(([label, run]): PaletteCommand => ({ group, label, run }))

/** Those that hold every typed word. The list ends in a search of History. */
export function commandsFor(typed: string, agents: Agent[]): PaletteCommand[] {
  const words = typed.toLowerCase().split(/\s+/)
  const all = [
    ...inGroup('Go to', [
      ['Open alerts', () => openView('alerts')],
      ['Approvals', () => openView('approvals')],
    ]),
    ...inGroup(
      'Go to',
      SCREEN_ITEMS.map(({ label, screen }) => [label, () => openView(screen)]),
    ),
    ...inGroup('Action', [
      ['Halt all agents', () => halt(null)],
      ['Fold or unfold the charts', toggleCharts],
      ['Run the check-up', () => attempt('start the check-up', () => call('checkup.run', {}))],
      [
        'Send a test alert',
        () => attempt('send the test alert', () => call('setup.testAlert', {})),
      ],
      ['Show the keyboard shortcuts', () => openView('shortcuts')],
    ]),
    ...inGroup(
      'Settings',
      SETTINGS_PAGES.map(({ id, label }) => [label, () => showSettings(id)]),
    ),
    ...inGroup(
      'Session',
      agents.map(({ id, name }) => [name, () => showSession(id)]),
    ),
  ]
  const search = inGroup(
    'History',
    typed ? [[`Search for “${typed}”`, () => searchHistoryFor(typed)]] : [],
  )
  const startsSo = ({ label }: PaletteCommand) => +label.toLowerCase().startsWith(words[0]!)
  return [
    ...all
      .filter(({ group, label }) =>
        words.every((word) => `${group} ${label}`.toLowerCase().includes(word)),
      )
      .sort((a, b) => startsSo(b) - startsSo(a)),
    ...search,
  ]
}
