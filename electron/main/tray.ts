import { join } from 'node:path'
import { app, dialog, Menu, Tray } from 'electron'
import { typedCall, type Call } from '#shared/api/contract'
import { needsAttention } from '#shared/features/sources/api'
import { messageOf } from '#shared/util/errors'
import { plural } from '#shared/util/plural'
import type { Supervisor } from '../host/supervisor'
import { APP_FILES } from '../platform/app-files'
import type { MainWindow } from './window'

const REFRESH_DELAY_MS = 250

interface Summary {
  icon: string
  text: string
  openAlerts: number
}

const iconPath = (name: string) => join(APP_FILES.resources, 'tray', `${name}.png`)

async function summarise(call: Call): Promise<Summary> {
  try {
    const { openAlerts, sources } = await call('status', {})
    const faulty = sources.filter(needsAttention).length
    const alerts = openAlerts === 0 ? 'No open alerts' : plural(openAlerts, 'open alert')
    // Only macOS can put text beside a tray icon, so the count is part of the picture.
    const icon =
      openAlerts > 9 ? 'many' : openAlerts > 0 ? String(openAlerts) : faulty ? 'fault' : 'quiet'
    return {
      icon,
      openAlerts,
      text: faulty ? `${alerts}, ${plural(faulty, 'source')} at fault` : alerts,
    }
  } catch {
    return { icon: 'fault', text: 'The monitor is not running', openAlerts: 0 }
  }
}

export function installTray(window: MainWindow, supervisor: Supervisor): void {
  const tray = new Tray(iconPath('quiet'))
  tray.on('click', () => window.show())
  let shownText = ''
  let timer: NodeJS.Timeout | undefined

  const call = typedCall((method, input) => supervisor.call(method, input, 'tray'))

  async function act(method: 'halts.halt' | 'halts.resume'): Promise<void> {
    const message = await call(method, { agent: null }).then(
      (result) => 'warning' in result && result.warning,
      messageOf,
    )
    if (message) await dialog.showMessageBox({ type: 'warning', title: 'Perch', message })
  }

  async function refresh(): Promise<void> {
    timer = undefined
    const { icon, openAlerts, ...summary } = await summarise(call)
    const halts = await call('halts.list', {}).catch(() => null)
    const isAnyHalted = Boolean(halts?.all ?? halts?.agents.length)
    const text =
      summary.text +
      (halts?.all ? ', guarded agents held' : isAnyHalted ? ', some agents held' : '')
    if (text === shownText || tray.isDestroyed()) return
    shownText = text
    tray.setImage(iconPath(icon))
    tray.setToolTip(`Perch: ${text}`)
    tray.setContextMenu(
      Menu.buildFromTemplate([
        { label: text, enabled: openAlerts > 0, click: () => window.show('alerts') },
        { type: 'separator' },
        { label: 'Halt All Agents', click: () => void act('halts.halt') },
        { label: 'Resume All Agents', enabled: isAnyHalted, click: () => void act('halts.resume') },
        { type: 'separator' },
        { label: 'Open Perch', click: () => window.show() },
        { label: 'Quit Perch', role: 'quit' },
      ]),
    )
    app.setBadgeCount(openAlerts)
  }

  supervisor.subscribe(() => (timer ??= setTimeout(() => void refresh(), REFRESH_DELAY_MS)))
}
