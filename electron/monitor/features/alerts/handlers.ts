import { covers } from '#shared/features/alerts/snoozes'
import type { Snooze, SnoozeTarget } from '#shared/features/alerts/api'
import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import type { ActionOrigin } from '#shared/api/events'
import { ruleTitle } from '#shared/events/explain'
import { readAlertSettings, writeAlertSettings } from './alert-settings'
import { NoticeQueue } from './notice-queue'
import type { Workspace } from '#electron/monitor/workspace'
import type { Runner } from '#electron/monitor/runner'

export function alertHandlers(
  { folder, store }: Workspace,
  runner: Runner,
): Handlers<MethodsOf<'alerts'>> {
  const queue = new NoticeQueue(store)

  function named({ target, until }: Omit<Snooze, 'name'>): Snooze {
    if ('rule' in target) return { target, until, name: ruleTitle(target.rule) }
    const [name = target.agent] = Object.values(store.agents.names([target.agent]))
    return { target, until, name }
  }

  /** True when the target was snoozed before. The write lock keeps two processes apart. */
  function setSnooze(target: SnoozeTarget, until: number | null, origin: ActionOrigin): boolean {
    const wasSnoozed = store.sql.write(() => {
      const settings = readAlertSettings(folder)
      const others = settings.snoozes.filter((other) => !covers(other.target, target))
      const existed = others.length < settings.snoozes.length
      if (until === null && !existed) return false
      store.actions.record('snooze', origin, { ...target, until })
      const snoozes = until === null ? others : [...others, { target, until }]
      writeAlertSettings(folder, { ...settings, snoozes })
      return existed
    })
    runner.onChange()
    return wasSnoozed
  }

  return {
    'alerts.settings'() {
      const { notifies, snoozes } = readAlertSettings(folder)
      return { notifies, snoozes: snoozes.map(named).sort((a, b) => a.until - b.until) }
    },
    'alerts.configure'({ notifies }, origin) {
      store.sql.write(() => {
        const settings = readAlertSettings(folder)
        if (settings.notifies === notifies) return
        store.actions.record('notifications', origin, { notifies })
        writeAlertSettings(folder, { ...settings, notifies })
      })
      runner.onChange()
      return null
    },
    'alerts.snooze'({ target, forMs }, origin) {
      const until = Date.now() + forMs
      setSnooze(target, until, origin)
      return named({ target, until })
    },
    'alerts.endSnooze': ({ target }, origin) => ({ wasSnoozed: setSnooze(target, null, origin) }),
    'alerts.take': ({ openedAt }) => queue.take(openedAt),
  }
}
