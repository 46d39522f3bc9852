import type { Notice } from '#shared/features/alerts/api'
import { notifier } from '#shared/features/alerts/notifier'
import { approvalNotifier } from '#shared/features/approvals/notifier'
import { call, changes, useConnection, viewRequests } from '../../api/client'

/** Browsers offer notifications only to secure pages, and some to none. */
export function browserPermission(): NotificationPermission | 'unsupported' {
  return 'Notification' in window ? Notification.permission : 'unsupported'
}

const display = {
  canShow: () => browserPermission() === 'granted',
  show({ title, body, view }: Notice, tag?: string) {
    const notification = new Notification(title, { body, tag })
    notification.addEventListener('click', () => {
      window.focus()
      viewRequests.emit(view)
      notification.close()
    })
  },
  later: (work: () => void, ms: number) => void setTimeout(work, ms),
}

/** On the desktop the main process notifies instead. */
export function notifyInBrowser(): void {
  if (window.perch) return
  for (const onChange of [notifier(call, display), approvalNotifier(call, display)]) {
    changes.on(onChange)
    useConnection.subscribe(onChange)
  }
}
