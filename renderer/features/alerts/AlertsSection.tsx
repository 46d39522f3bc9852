import './alerts.css'
import { useState } from 'react'
import { SNOOZE_SCOPE } from '#shared/features/alerts/snoozes'
import { browserPermission } from './browser-notifications'
import { SnoozeRow } from './SnoozeRow'
import { call, changes, startAtLogin } from '../../api/client'
import { useApiQuery, useCustomQuery } from '../../api/query'
import { Pending } from '../../ui/Placeholder'
import { attempt } from '../../ui/Toast'

const PERMISSIONS = {
  granted: 'Allowed. They appear while this tab is open.',
  default: 'None appear until you allow them.',
  denied: 'Blocked. Allow notifications in the browser’s settings for this site.',
  unsupported: 'This browser cannot show them here.',
}

function BrowserPermission() {
  const [, setAnswer] = useState<NotificationPermission>()
  const permission = browserPermission()
  async function ask(): Promise<void> {
    setAnswer(await Notification.requestPermission())
    changes.emit()
  }
  return (
    <div className="card-row setting">
      <span className="card-text">
        Notifications in this browser
        <span className="small faint">{PERMISSIONS[permission]}</span>
      </span>
      {permission === 'default' && (
        <button type="button" className="button" onClick={() => attempt('ask the browser', ask)}>
          Allow…
        </button>
      )}
    </div>
  )
}

function RefusedNotifications() {
  const { data: fail } = useCustomQuery(
    ['notifications fail'],
    async () => (await window.perch?.notificationsFail()) === true,
    { needsMonitor: false },
  )
  if (!fail && !navigator.userAgent.includes('Macintosh')) return null
  return (
    <p className="card-row small faint">
      {fail ? 'The system refused Perch’s last notification. ' : ''}macOS shows none for an app that
      is not signed. Perch then bounces its Dock icon, and names the alert in the menu bar or the
      tray’s menu.
    </p>
  )
}

function StartAtLogin() {
  const { data, error } = useCustomQuery(['login'], async () => startAtLogin?.() ?? null, {
    needsMonitor: false,
  })
  const obstacle = startAtLogin ? (error ?? data?.obstacle) : 'This needs the desktop app.'
  async function set(isOn: boolean): Promise<void> {
    await startAtLogin?.(isOn)
    changes.emit()
  }
  return (
    <label className="card-row setting">
      <span className="card-text">
        Start at login
        <span className="small faint">
          {obstacle ?? 'Perch starts in the tray, with no window.'}
        </span>
      </span>
      <input
        type="checkbox"
        disabled={!data || (Boolean(obstacle) && !data.isOn)}
        checked={data?.isOn ?? false}
        onChange={({ target }) => attempt('change the login item', () => set(target.checked))}
      />
    </label>
  )
}

export function AlertsSection() {
  const { data, error } = useApiQuery('alerts.settings', {}, { pauseMs: 100 })
  return (
    <section aria-labelledby="notifications-title">
      <h2 id="notifications-title">Notifications</h2>
      <p>
        A notification names the rule and the agent, never what was found. Alerts that come close
        together share one.
      </p>
      {data && !error ? (
        <>
          <div className="card alert-options">
            <label className="card-row setting">
              <span className="card-text">Notify me of critical alerts, trips and spikes</span>
              <input
                type="checkbox"
                checked={data.notifies}
                onChange={({ target }) =>
                  attempt('save', () => call('alerts.configure', { notifies: target.checked }))
                }
              />
            </label>
            {!window.perch && data.notifies && <BrowserPermission />}
            {window.perch && data.notifies && <RefusedNotifications />}
            <StartAtLogin />
          </div>
          <ul className="card" aria-label="Snoozes">
            {data.snoozes.map((snooze) => (
              <SnoozeRow key={JSON.stringify(snooze.target)} snooze={snooze} />
            ))}
            {data.snoozes.length === 0 && (
              <li className="card-row faint">
                Nothing is snoozed. Snooze a rule or an agent from an alert’s details.
              </li>
            )}
          </ul>
          {data.snoozes.length > 0 && <p className="small">{SNOOZE_SCOPE}</p>}
        </>
      ) : (
        <Pending what="the notification settings" error={error} />
      )}
    </section>
  )
}
