import { isDeepStrictEqual } from 'node:util'
import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import type { ActionOrigin } from '#shared/api/events'
import type { RulePlace } from '#shared/features/rules/api'
import { findCustom } from '#shared/detection/custom/index'
import { nameProblem, readRule } from '#shared/detection/custom/rule'
import { UserError } from '#shared/util/errors'
import { fieldAt } from '#shared/util/records'
import { rulesFolder } from '#electron/state/custom-rules'
import { ignoreErrors } from '#electron/platform/errors'
import { libraries } from '#electron/platform/app-libraries'
import { absolutePath } from '#electron/platform/places'
import { addRule, changeRule, openRule, removeRule } from './edit-rules'
import { canaryRuleFolders, importRules } from './import-rules'
import { draftOf, listRules } from './list-rules'
import type { Workspace } from '#electron/monitor/workspace'
import type { Runner } from '#electron/monitor/runner'

export function ruleHandlers(
  { store, env, folder: home }: Workspace,
  runner: Runner,
): Handlers<MethodsOf<'rules'>> {
  const folder = rulesFolder(home)

  /** The database's write lock keeps two processes from undoing each other. */
  const locked = <Result>(change: () => Result) => store.sql.write(change)

  function record(origin: ActionOrigin, change: string, name: string): null {
    // What is not a name could be anything, and stays out of the audit trail.
    store.actions.record('custom-rule', origin, { change, name: nameProblem(name) ? null : name })
    runner.onChange()
    return null
  }

  function problemWithName(name: string, own?: RulePlace): string | null {
    const namesakes = listRules(folder).rules.filter(({ draft }) => draft.name === name)
    const isOwn = namesakes.some(
      ({ place }) => place.file === own?.file && place.index === own.index,
    )
    const isTaken = namesakes.length > 0 && !isOwn
    return nameProblem(name) ?? (isTaken ? `There is already a rule named "${name}".` : null)
  }

  return {
    'rules.list': () => ({
      ...listRules(folder),
      hasCanaryRules: canaryRuleFolders(env).length > 0,
    }),

    'rules.test'({ draft, place, sample }) {
      // A pattern is worth trying before it has a name.
      const { rule, problem } = readRule({ ...draft, name: 'unnamed_rule' })
      const found = rule ? findCustom(sample, [rule], libraries) : []
      const unchecked = rule?.validator
        ? findCustom(sample, [{ ...rule, validator: null }], libraries)
        : found
      return {
        nameProblem: problemWithName(draft.name, place),
        patternProblem: problem,
        matches: found.map(({ start, end, confidence }) => ({ start, end, confidence })),
        failedChecksum: Math.max(0, unchecked.length - found.length),
      }
    },

    'rules.save': ({ draft, place }, origin) =>
      locked(() => {
        const open = place && openRule(folder, place)
        const problem = problemWithName(draft.name, place) ?? readRule(draft).problem
        if (problem) throw new UserError(problem)
        if (!open) {
          addRule(folder, draft)
          return record(origin, 'add', draft.name)
        }
        // A refused rule is written in full, since any of its fields may be the cause.
        const before = readRule(open.entry).rule && draftOf(open.entry)
        const changed = Object.entries(draft).filter(
          ([key, value]) => !isDeepStrictEqual(value, fieldAt(before, key)),
        )
        if (changed.length === 0) return null
        const enabled = fieldAt(open.entry, 'enabled') ?? true
        const repair = typeof enabled === 'boolean' ? {} : { enabled: true }
        changeRule(open, { ...Object.fromEntries(changed), ...repair })
        return record(origin, 'edit', draft.name)
      }),

    'rules.enable': ({ place, isEnabled }, origin) =>
      locked(() => {
        const open = openRule(folder, place)
        changeRule(open, { enabled: isEnabled })
        return record(origin, isEnabled ? 'enable' : 'disable', draftOf(open.entry).name)
      }),

    'rules.remove': ({ place }, origin) =>
      locked(() => {
        const open = openRule(folder, place)
        removeRule(open)
        record(origin, 'remove', draftOf(open.entry).name)
        return { json: JSON.stringify(open.entry) }
      }),

    'rules.restore': ({ json }, origin) =>
      locked(() => {
        const entry = ignoreErrors((): unknown => JSON.parse(json))
        if (entry === undefined) throw new UserError('That rule is not valid JSON.')
        addRule(folder, entry)
        return record(origin, 'add', draftOf(entry).name)
      }),

    'rules.import': ({ paths }, origin) =>
      locked(() => {
        const from = paths.map((path) => absolutePath(path, env))
        if (from.length === 0) from.push(...canaryRuleFolders(env))
        if (from.length === 0)
          throw new UserError("Found no rules in Canary's folders. Name a file or a folder.")
        const result = importRules(folder, from)
        for (const name of result.added) record(origin, 'import', name)
        return result
      }),
  }
}
