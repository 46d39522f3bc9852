import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import { callEventOf } from '#shared/agents/kinds'
import { TEST_ALERT } from '#shared/features/setup/api'
import { UserError } from '#shared/util/errors'
import { hookCommand } from '#electron/install/hook-command'
import { presentInstalls } from '#electron/install/installer'
import { launcherPath } from '#electron/install/launcher-path'
import { probe } from '#electron/install/probe'
import type { Feature } from '#electron/monitor/feature'
import { readOwnLogs } from '#electron/monitor/ingest/own-logs'
import type { Runner } from '#electron/monitor/runner'
import type { Workspace } from '#electron/monitor/workspace'

function setupHandlers({ env, store }: Workspace, runner: Runner): Handlers<MethodsOf<'setup'>> {
  return {
    async 'setup.testAlert'() {
      const kind = presentInstalls(env)[0]?.tool
      if (!kind) throw new UserError('No hook is installed yet. Protect an agent first.')
      const before = store.events.lastId()
      const fault = await probe(
        kind,
        hookCommand(kind, callEventOf(kind), launcherPath(env)),
        env,
        'alert',
      )
      if (fault) throw new UserError(`The hook failed its test: ${fault}.`)
      await readOwnLogs(store)
      runner.onChange()
      if (!store.sql.value('SELECT 1 FROM events WHERE id > ? AND rule = ?', before, TEST_ALERT))
        throw new UserError(
          'The hook blocked the test call, but its record did not arrive. `perch doctor` may say why.',
        )
      return null
    },
  }
}

export const setupFeature = { handlers: setupHandlers } satisfies Feature
