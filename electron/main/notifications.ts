import { app, Notification } from 'electron'
import { notifier } from '#shared/features/alerts/notifier'
import type { Notice } from '#shared/features/alerts/api'
import { approvalNotifier } from '#shared/features/approvals/notifier'
import { typedCall } from '#shared/api/contract'
import type { Supervisor } from '../host/supervisor'
import { PLATFORM } from '../platform/platform'
import type { MainWindow } from './window'

const MAX_CLICKABLE = 50

let hasFailed = false
/** Whether the system refused the last notification, as macOS does for an app that is not signed. */
export const notificationsFail = () => hasFailed

/** Lives in the main process, so that it works with the window closed. */
export function installNotifications(
  window: MainWindow,
  supervisor: Supervisor,
  showInTray: (notice: Notice) => void,
): void {
  // Windows shows notifications only for the id that the installer's shortcut carries.
  if (PLATFORM === 'windows')
    app.setAppUserModelId(app.isPackaged ? 'dev.perch.app' : process.execPath)
  // A notification that is garbage-collected no longer reports its click.
  const shown: Notification[] = []

  function show(notice: Notice): void {
    const { title, body, view } = notice
    const notification = new Notification({ title, body })
    notification.on('click', () => window.show(view))
    notification.on('show', () => (hasFailed = false))
    notification.on('failed', () => {
      hasFailed = true
      app.dock?.bounce('critical')
      window.current?.flashFrame(true)
      showInTray(notice)
    })
    if (shown.push(notification) > MAX_CLICKABLE) shown.shift()?.close()
    notification.show()
  }

  const call = typedCall((method, input) => supervisor.call(method, input, 'tray'))
  const display = {
    canShow: () => Notification.isSupported(),
    show,
    later: (work: () => void, ms: number) => void setTimeout(work, ms),
  }
  supervisor.subscribe(notifier(call, display))
  supervisor.subscribe(approvalNotifier(call, display))
}
