import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import type { Workspace } from '#electron/monitor/workspace'
import { sessionOverview } from './overview'
import { searchCalls } from './search'
import { locateStep, sessionSteps, stepsAround } from './steps'
import { writeStateFile } from '#electron/platform/state-file'
import { loadRecording, recordingPath } from '#electron/state/recording'
import type { Runner } from '#electron/monitor/runner'

export function sessionHandlers(
  workspace: Workspace,
  runner: Runner,
): Handlers<MethodsOf<'sessions'>> {
  const { folder, store } = workspace
  return {
    'sessions.recording': () => ({ calls: loadRecording(folder) }),
    'sessions.setRecording'({ calls }, origin) {
      const setting = { version: 1, calls }
      store.sql.write(() => {
        store.actions.record('recording', origin, { calls })
        writeStateFile(recordingPath(folder), setting)
      })
      runner.onChange()
      return null
    },
    'sessions.steps': (input) => sessionSteps(workspace, input),
    'sessions.locate': (input) => locateStep(workspace, input),
    'sessions.overview': ({ agent }) => sessionOverview(workspace, agent),
    'sessions.around': (input) => stepsAround(workspace, input),
    'sessions.search': (input) => searchCalls(store, input),
  }
}
