import { statSync } from 'node:fs'
import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import type { ActionOrigin } from '#shared/api/events'
import { DEFAULT_POLICY } from '#shared/guard/policy'
import { messageOf, UserError } from '#shared/util/errors'
import { Trial } from '#electron/guard/trial'
import { ignoreErrors } from '#electron/platform/errors'
import { describeRisks } from '#electron/state/describe-risks'
import { RiskPolicyEditor } from '#electron/state/risk-policy-editor'
import { changePolicy, projectFolder } from '#electron/state/save-policy'
import { loadPolicy } from '#electron/state/policy-file'
import type { Workspace } from '#electron/monitor/workspace'
import { mergePolicy } from '#shared/features/policy/merge'
import { allowlistWarnings } from '#electron/state/allowlist-warnings'
import { knownProjects } from './known-projects'
import { listSeenTools } from './seen-tools'

export function policyHandlers(workspace: Workspace): Handlers<MethodsOf<'policy'>> {
  const { env, folder, store } = workspace
  const folderOr = (typed: string | null | undefined) => projectFolder(typed ?? '~', env)

  /** In a mistyped folder nothing would seem to be at stake, and no setting would ever hold. */
  function existingFolder(typed: string | null | undefined): string {
    const path = folderOr(typed)
    if (ignoreErrors(() => statSync(path).isDirectory())) return path
    throw new UserError(`${path} is not a folder.`)
  }

  function change(origin: ActionOrigin, work: (editor: RiskPolicyEditor) => void): null {
    work(new RiskPolicyEditor(env, origin))
    return null
  }

  return {
    'policy.get'() {
      const seenTools = listSeenTools(store)
      try {
        const policy = loadPolicy(folder)
        return { policy, problem: null, seenTools, warnings: allowlistWarnings(policy) }
      } catch (error) {
        return { policy: DEFAULT_POLICY, problem: messageOf(error), seenTools, warnings: [] }
      }
    },
    'policy.set': ({ policy, base }, origin) =>
      changePolicy(
        env,
        () => (base ? mergePolicy(base, policy, loadPolicy(folder)) : policy),
        origin,
      ),

    'policy.risks': ({ project }) => describeRisks(env, project),
    'policy.setPreset': ({ preset, project }, origin) =>
      change(origin, (editor) => editor.setPreset(preset, project)),
    'policy.setResponse': ({ name, response, project }, origin) =>
      change(origin, (editor) => editor.setResponse(name, response, project)),
    'policy.resetRisks': ({ project }, origin) => change(origin, (editor) => editor.reset(project)),
    'policy.saveRule': ({ rule, replaces }, origin) =>
      change(origin, (editor) =>
        replaces ? editor.editRule(replaces, rule) : editor.addRule(rule),
      ),
    'policy.removeRule': ({ name }, origin) => change(origin, (editor) => editor.removeRule(name)),
    'policy.testRule': ({ rule, command, cwd }) =>
      new Trial(env).testRule(rule, command, folderOr(cwd)),
    'policy.try': ({ command, cwd, preset }) =>
      new Trial(env, preset).command(command, existingFolder(cwd)),
    'policy.findProject': ({ folder: typed }) => existingFolder(typed),
    'policy.projects': () => knownProjects(workspace),
  }
}
