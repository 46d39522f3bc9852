import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import { CANCELLED } from '#shared/features/checkup/words'
import { plural } from '#shared/util/plural'
import type { Runner } from '#electron/monitor/runner'
import type { Workspace } from '#electron/monitor/workspace'
import { nearbyCalls } from './nearby'
import { reportOn } from './report'
import { runCheckup } from './run'

const MAX_NOTES = 50

export function checkupHandlers(
  workspace: Workspace,
  { jobs }: Runner,
): Handlers<MethodsOf<'checkup'>> {
  return {
    'checkup.report': (query) => reportOn(workspace, query),
    'checkup.nearby': (query) => nearbyCalls(workspace, query),

    'checkup.run'() {
      const running = jobs.list().find((job) => job.kind === 'checkup' && job.state === 'running')
      if (running) return { jobId: running.id }
      return jobs.start('checkup', 'Check-up', async (control) => {
        const { read, failures, warnings, isCancelled } = await runCheckup(workspace, control)
        const notes = [...failures, ...warnings]
        const more = notes.splice(MAX_NOTES).length
        const what = read === 0 ? 'no new or changed session' : plural(read, 'session')
        return {
          summary: isCancelled ? CANCELLED : `Perch read ${what}.`,
          notes: more > 0 ? [...notes, `And ${more} more.`] : notes,
          isTrouble: failures.length > 0,
        }
      })
    },
  }
}
