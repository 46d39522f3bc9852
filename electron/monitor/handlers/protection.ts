import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import type { InstallTarget } from '#shared/api/protection'
import { AGENT_TOOLS } from '#shared/guard/agent-tools'
import { UserError } from '#shared/text/errors'
import { Doctor } from '../../guard/install/doctor'
import { Installer } from '../../guard/install/installer'
import { quietly } from '../../guard/state/files'
import { APP_FILES } from '../../system/app-files'
import { absolutePath } from '../../system/places'
import type { Workspace } from '../workspace'

export function protectionHandlers({
  env,
  store,
  settings,
}: Workspace): Handlers<MethodsOf<'protection'>> {
  const doctor = new Doctor(env, APP_FILES.guard)

  // The demo has a data folder of its own, but the real home.
  const isDemo = () => quietly(() => settings.read().isDemo)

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
        (isDemo() ? [] : AGENT_TOOLS).map((tool) =>
          doctor.examine(tool, {
            retest,
            lastCalledAt: store.activity.lastHookCall(tool),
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
