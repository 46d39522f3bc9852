import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import type { InstallTarget } from '#shared/features/protection/api'
import { INSTALLABLE_KINDS } from '#shared/agents/kinds'
import { UserError } from '#shared/util/errors'
import { Doctor } from '#electron/install/doctor'
import { Installer } from '#electron/install/installer'
import { logErrors } from '#electron/platform/errors'
import { APP_FILES } from '#electron/platform/app-files'
import { absolutePath } from '#electron/platform/places'
import type { Workspace } from '#electron/monitor/workspace'

export function protectionHandlers({
  env,
  store,
  settings,
}: Workspace): Handlers<MethodsOf<'protection'>> {
  const doctor = new Doctor(env, APP_FILES.guard)

  // The demo has a data folder of its own, but the real home.
  const isDemo = () => logErrors('read the settings', () => settings.read().isDemo)

  function installerFor({ tool, project }: InstallTarget): Installer {
    if (isDemo()) throw new UserError('The demo never changes your agents’ settings.')
    return new Installer(env, {
      tool,
      project: project === null ? null : absolutePath(project, env),
    })
  }

  return {
    'protection.check': ({ retest = false, project }) =>
      Promise.all(
        (isDemo() ? [] : INSTALLABLE_KINDS).map((tool) =>
          doctor.examine(tool, {
            retest,
            lastCalledAt: store.activity.lastHookCall(tool),
            callsByProject: store.activity.lastHookCalls(tool),
            projects: [...(project ? [project] : []), ...store.agents.recentProjects(tool)],
          }),
        ),
      ),
    'protection.install': ({ target, isDryRun }, origin) =>
      installerFor(target).install(APP_FILES.guard, origin, isDryRun),
    'protection.uninstall': ({ target, isDryRun }, origin) =>
      installerFor(target).uninstall(origin, isDryRun),
  }
}
