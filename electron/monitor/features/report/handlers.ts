import { existsSync } from 'node:fs'
import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import { reportOf } from '#shared/features/report/report'
import { describeFileError, UserError } from '#shared/util/errors'
import { writeAtomically } from '#electron/platform/atomic-write'
import { absolutePath } from '#electron/platform/places'
import type { Runner } from '#electron/monitor/runner'
import type { Workspace } from '#electron/monitor/workspace'
import { checkedDestination, suggestedStem } from '../export'
import { gatherIncident } from './incident'

export function reportHandlers(
  workspace: Workspace,
  runner: Runner,
): Handlers<MethodsOf<'report'>> {
  const { env, store } = workspace
  return {
    'report.get': ({ about }) => ({
      markdown: reportOf(gatherIncident(workspace, about)),
      suggestedPath: `${suggestedStem(env, 'incident')}.md`,
    }),

    'report.save'({ about, path: typed }, origin) {
      const path = checkedDestination(workspace, absolutePath(typed, env))
      if (existsSync(path)) throw new UserError(`${path} exists already. Choose another name.`)
      const incident = gatherIncident(workspace, about)
      try {
        writeAtomically(path, reportOf(incident))
      } catch (error) {
        throw new UserError(`Cannot write ${path}: ${describeFileError(error)}.`)
      }
      const events = incident.groups.total
      store.actions.record('export', origin, { events, format: 'an incident report', path })
      runner.onChange()
      return { path }
    },
  }
}
