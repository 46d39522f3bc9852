import type { OwnRule } from '#shared/guard/risk-policy'
import { isInside } from '#shared/util/paths'
import { plural } from '#shared/util/plural'
import { stringsOf } from '#shared/util/strings'
import { homeFolder } from '#electron/platform/places'
import { realPath } from '#electron/platform/real-path'
import { maskerFor } from '#electron/state/app-masker'
import { loadLeakSettings } from '#electron/state/leak-files'
import { loadPolicy } from '#electron/state/policy-file'
import { loadRiskPolicy } from '#electron/state/risk-policy-file'
import type { Session } from '../session'
import { FORMAT, type PolicyDocument } from './document'

/** A full path, unless it is one that every machine has. */
const LOCAL_PATH = /^(?:[a-z]:[\\/]|\/(?!$|\*|(?:etc|usr|dev|proc|sys|boot)(?:\/|$)))/i

/** The policy without secrets and without this machine's paths, and what that has cost, in sentences. */
export async function exportPolicy({ env, folder, call }: Session) {
  const homes = [homeFolder(env), realPath(homeFolder(env))]
  const masker = maskerFor(folder, env)
  const leftOut: string[] = []
  function fromHome(path: string): string {
    const home = homes.find((one) => isInside(path, one))
    return home ? `~${path.slice(home.length).replaceAll('\\', '/')}` : path
  }
  function travels(what: string, value: unknown, paths: string[] = []): boolean {
    const texts = stringsOf(value)
    const isLocal =
      paths.some((path) => LOCAL_PATH.test(path)) ||
      texts.some((text) => homes.some((home) => text.includes(home)))
    const isSecret = texts.some((text) => masker.field('detail')(text) !== text)
    if (isLocal || isSecret)
      leftOut.push(
        `${masker.field('detail')(what)}, which holds ${isSecret ? 'a sensitive value' : 'a path of this machine'}`,
      )
    return !isLocal && !isSecret
  }
  const count = (number: number, noun: string, why: string) =>
    number > 0 && leftOut.push(`${plural(number, noun)} ${why}`)
  const portable = ({ project: _project, path, args, ...rule }: OwnRule) => ({
    ...rule,
    args: args.map(fromHome),
    path: path && fromHome(path),
  })

  const { preset, responses, rules, projects } = loadRiskPolicy(folder)
  const { version, projects: lists, allowlist, ...halts } = loadPolicy(folder)
  const { responses: leakResponses, silences } = loadLeakSettings(folder)
  const everywhere = rules.filter(({ project }) => project === null)
  count(
    projects.length + lists.length + rules.length - everywhere.length,
    'setting',
    'for a single project',
  )
  count(silences.filter(({ scope }) => scope === 'value').length, 'silence', 'of a single value')

  const document: PolicyDocument = {
    format: FORMAT,
    version,
    preset,
    responses,
    rules: everywhere
      .map(portable)
      .filter((rule) => travels(`the rule “${rule.name}”`, rule, [rule.path ?? '', ...rule.args])),
    allowlist: {
      ...allowlist,
      tools: allowlist.tools.filter((tool) => travels('an entry of the allowlist', tool)),
    },
    ...halts,
    leakResponses,
    silences: silences.flatMap(({ scope, key }): NonNullable<PolicyDocument['silences']> => {
      if (scope !== 'path') return scope === 'rule' ? [{ rule: key }] : []
      const path = fromHome(key)
      return travels(`the silence of ${key}`, path, [path]) && /^(?:\*|~\/)/.test(path)
        ? [{ path }]
        : []
    }),
    customRules: (await call('rules.list', {})).rules
      .filter(
        ({ draft, problem }) => problem === null && travels(`the custom rule ${draft.name}`, draft),
      )
      .map(({ draft, isEnabled }) => ({ ...draft, enabled: isEnabled })),
  }
  return { document, leftOut }
}
