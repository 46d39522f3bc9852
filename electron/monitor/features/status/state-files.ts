import { messageOf } from '#shared/util/errors'
import { checkInstallList } from '#electron/install/install-list'
import { loadLeakSettings } from '#electron/state/leak-files'
import { loadPolicy } from '#electron/state/policy-file'
import { loadRiskPolicy } from '#electron/state/risk-policy-file'
import { readAlertSettings } from '../alerts'
import type { Workspace } from '#electron/monitor/workspace'

/** For the state files that no task reads, and whose damage would otherwise go unsaid. */
export function stateFileProblem({ env, folder }: Workspace): string | null {
  const checks: [read: () => unknown, inWords: (cause: string) => string][] = [
    [
      () => [loadPolicy(folder), loadLeakSettings(folder)],
      (cause) => `The guard blocks every call, since it ${cause}. Repair or delete the file.`,
    ],
    [
      () => loadRiskPolicy(folder),
      (cause) =>
        `The guard blocks every call, since it ${cause}. Repair the file, or reset it in Policy.`,
    ],
    [
      () => checkInstallList(env),
      (cause) =>
        `Installed hooks are not being checked: ${cause}. Delete the file, and install the guard again.`,
    ],
    [() => readAlertSettings(folder), (cause) => `Snoozes are ignored. ${cause}`],
  ]
  for (const [read, inWords] of checks) {
    try {
      read()
    } catch (error) {
      return inWords(messageOf(error))
    }
  }
  return null
}
