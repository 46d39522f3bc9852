import { notifier } from '#shared/features/alerts/notifier'
import { call, changes, useConnection, viewRequests } from '../../api/client'

/** Browsers offer notifications only to secure pages, and some to none. */
export function browserPermission(): NotificationPermission | 'unsupported' {
  return 'Notification' in window ? Notification.permission : 'unsupported'
}

/** On the desktop the main process notifies instead. */
export function notifyInBrowser(): void {
  if (window.perch) return
  const onChange = notifier(call, {
    canShow: () => browserPermission() === 'granted',
    show({ title, body, view }) {
      const notification = new Notification(title, { body })
      notification.addEventListener('click', () => {
        window.focus()
        viewRequests.emit(view)
        notification.close()
      })
    },
    later: (work, ms) => void setTimeout(work, ms),
  })
  changes.on(onChange)
  useConnection.subscribe(onChange)
}
