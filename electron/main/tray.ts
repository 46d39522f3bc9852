import { join } from 'node:path'
import { app, dialog, Menu, Tray } from 'electron'
import { typedCall, type Call } from '#shared/api/contract'
import { needsAttention } from '#shared/features/sources/api'
import { messageOf } from '#shared/util/errors'
import { plural } from '#shared/util/plural'
import { keptInWords } from '#shared/features/agents/api'
import type { Supervisor } from '../host/supervisor'
import { APP_FILES } from '../platform/app-files'
import type { MainWindow } from './window'
import type { Notice } from '#shared/features/alerts/api'
import { PLATFORM } from '../platform/platform'

const REFRESH_DELAY_MS = 250
/** macOS hides a menu-bar item that does not fit. */
const MAX_TITLE_LENGTH = 30

interface Summary {
  icon: string
  text: string
  openAlerts: number
}

/** macOS colours an image to suit the menu bar if its name ends so. */
const iconPath = (name: string) =>
  join(APP_FILES.resources, 'tray', `${name}${PLATFORM === 'mac' ? 'Template' : ''}.png`)

/** Only macOS can put text beside a tray icon, so the count is part of the picture. */
const countIcon = (count: number) => (count > 9 ? 'many' : String(count))

async function summarise(call: Call): Promise<Summary> {
  try {
    const { openAlerts, sources } = await call('status', {})
    const faulty = sources.filter(needsAttention).length
    const alerts = openAlerts === 0 ? 'No open alerts' : plural(openAlerts, 'open alert')
    const icon = openAlerts > 0 ? countIcon(openAlerts) : faulty ? 'fault' : 'quiet'
    return {
      icon,
      openAlerts,
      text: faulty ? `${alerts}, ${plural(faulty, 'source')} at fault` : alerts,
    }
  } catch {
    return { icon: 'fault', text: 'The monitor is not running', openAlerts: 0 }
  }
}

/** Gives the function that shows a notice which the system would not. It stays while anything is open. */
export function installTray(window: MainWindow, supervisor: Supervisor): (notice: Notice) => void {
  const tray = new Tray(iconPath('quiet'))
  // On macOS a click opens the menu.
  if (PLATFORM !== 'mac') tray.on('click', () => window.show())
  let missed: Notice | null = null
  let shownText = ''
  let timer: NodeJS.Timeout | undefined

  const call = typedCall((method, input) => supervisor.call(method, input, 'tray'))

  /** `work` gives what the user should be told, if anything. */
  async function act(work: Promise<string | null>): Promise<void> {
    const message = await work.catch(messageOf)
    if (message) await dialog.showMessageBox({ type: 'warning', title: 'Perch', message })
  }
  const haltAll = async () => (await call('halts.halt', { agent: null })).warning
  async function resumeAll(): Promise<string | null> {
    const { kept } = await call('halts.resume', { agent: null, keepOwn: true })
    return kept > 0 ? keptInWords(kept) : null
  }

  async function refresh(): Promise<void> {
    timer = undefined
    const { icon, openAlerts, ...summary } = await summarise(call)
    const halts = await call('halts.list', {}).catch(() => null)
    const { length: toApprove } = await call('approvals.list', {}).catch(() => [])
    const approvals =
      toApprove > 0 ? `${plural(toApprove, 'call')} to approve` : 'Nothing to approve'
    const alerts =
      summary.text +
      (halts?.held && (!halts.all || halts.exempt > 0)
        ? `, ${plural(halts.held, 'agent')} held`
        : '') +
      (halts?.all && halts.exempt === 0 ? ', all guarded agents held' : '')
    const text = toApprove > 0 ? `${approvals}. ${alerts}` : alerts
    if (openAlerts + toApprove === 0) missed = null
    const { title = '', view } = missed ?? {}
    if (text + title === shownText || tray.isDestroyed()) return
    shownText = text + title
    tray.setTitle(title.slice(0, MAX_TITLE_LENGTH))
    tray.setImage(iconPath(toApprove > 0 ? `ask-${countIcon(toApprove)}` : icon))
    tray.setToolTip(`Perch: ${text}`)
    tray.setContextMenu(
      Menu.buildFromTemplate([
        ...(title ? [{ label: title, click: () => window.show(view) }] : []),
        { label: approvals, enabled: toApprove > 0, click: () => window.show('approvals') },
        { label: alerts, enabled: openAlerts > 0, click: () => window.show('alerts') },
        { type: 'separator' },
        { label: 'Halt All Agents', click: () => void act(haltAll()) },
        {
          label: 'Resume All Agents',
          enabled: Boolean(halts?.all),
          click: () => void act(resumeAll()),
        },
        { type: 'separator' },
        { label: 'Open Perch', click: () => window.show() },
        { label: 'Quit Perch', role: 'quit' },
      ]),
    )
    app.setBadgeCount(openAlerts + toApprove)
  }

  const refreshSoon = () => (timer ??= setTimeout(() => void refresh(), REFRESH_DELAY_MS))
  supervisor.subscribe(refreshSoon)
  return (notice) => {
    missed = notice
    refreshSoon()
  }
}
