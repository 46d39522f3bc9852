import { isDeepStrictEqual } from 'node:util'
import { isBuiltInType } from '#shared/detection/leaks/types'
import { MAX_OWN_RULES } from '#shared/guard/read-risk-policy'
import { UserError } from '#shared/util/errors'
import { loadLeakSettings } from '#electron/state/leak-files'
import { loadPolicy } from '#electron/state/policy-file'
import { RiskPolicyEditor } from '#electron/state/risk-policy-editor'
import { loadRiskPolicy } from '#electron/state/risk-policy-file'
import { changePolicy } from '#electron/state/save-policy'
import { expandHome } from '#electron/platform/places'
import { realPath } from '#electron/platform/real-path'
import type { Session } from '../session'
import type { readDocument } from './document'

type Wanted = ReturnType<typeof readDocument>

/** One thing that an import does. Without `apply` it is only a remark. */
export interface Change {
  text: string
  apply?: () => unknown
}

function riskChanges({ env, folder }: Session, { preset, responses, rules }: Wanted): Change[] {
  const editor = new RiskPolicyEditor(env, 'cli')
  const own = loadRiskPolicy(folder)
  const changes: Change[] = []
  // A preset clears the responses beside it, so the file's are all set again.
  const isReset =
    preset !== null &&
    (preset !== own.preset || Object.keys(own.responses).some((name) => !(name in responses)))
  if (isReset)
    changes.push({
      text: `Preset ${preset}, with only the file’s responses`,
      apply: () => editor.setPreset(preset),
    })
  for (const [name, response] of Object.entries(responses))
    if (isReset || own.responses[name] !== response)
      changes.push({
        text: `Response to ${name}: ${response}`,
        apply: () => editor.setResponse(name, response),
      })

  const namesakeOf = (name: string) =>
    own.rules.find((other) => other.name.toLowerCase() === name.toLowerCase())
  if (own.rules.length + rules.filter(({ name }) => !namesakeOf(name)).length > MAX_OWN_RULES)
    throw new UserError(`there would be more than ${MAX_OWN_RULES} own rules`)
  if (new Set(rules.map(({ name }) => name.toLowerCase())).size < rules.length)
    throw new UserError('two of its rules have the same name')
  for (const rule of rules) {
    const namesake = namesakeOf(rule.name)
    if (!namesake)
      changes.push({ text: `New rule “${rule.name}”`, apply: () => editor.addRule(rule) })
    else if (!isDeepStrictEqual(namesake, rule))
      changes.push({ text: `Kept your own, different rule “${rule.name}”` })
  }
  return changes
}

function listChanges({ env, folder }: Session, wanted: Wanted): Change[] {
  const own = loadPolicy(folder)
  const {
    allowlist = own.allowlist,
    haltOnCanary = own.haltOnCanary,
    haltAfterBlocked = own.haltAfterBlocked,
  } = wanted
  const settings = { allowlist, haltOnCanary, haltAfterBlocked }
  if (isDeepStrictEqual(own, { ...own, ...settings })) return []
  return [
    {
      text: `Allowlist: ${allowlist.mode}. Halt on a canary: ${haltOnCanary ? 'on' : 'off'}. Halt after blocked calls: ${haltAfterBlocked || 'off'}`,
      apply: () => changePolicy(env, () => ({ ...loadPolicy(folder), ...settings }), 'cli'),
    },
  ]
}

async function leakChanges(
  { env, folder, call }: Session,
  { leakResponses, silences, customRules }: Wanted,
): Promise<Change[]> {
  const own = loadLeakSettings(folder)
  const ownRules = (await call('rules.list', {})).rules.map(({ draft }) => draft.name)
  const changes = customRules.map(({ name, entry }): Change =>
    ownRules.includes(name)
      ? { text: `Kept your own custom rule ${name}` }
      : {
          text: `New custom rule ${name}`,
          apply: () => call('rules.restore', { json: JSON.stringify(entry) }),
        },
  )
  if (!isDeepStrictEqual(own.responses, { ...own.responses, ...leakResponses })) {
    const listed = Object.entries(leakResponses).map((pair) => pair.join(': '))
    changes.push({
      text: `Responses to leaks: ${listed.join(', ')}`,
      apply: () => call('leaks.respond', { responses: leakResponses }),
    })
  }
  const types = [...ownRules, ...customRules.map(({ name }) => name)]
  for (const target of silences) {
    const key =
      'rule' in target
        ? target.rule
        : target.path.startsWith('*')
          ? target.path
          : realPath(expandHome(target.path, env))
    if (own.silences.some((other) => other.key === key)) continue
    const isUnknown = 'rule' in target && !isBuiltInType(key) && !types.includes(key)
    changes.push(
      isUnknown
        ? { text: `Passed over the silence of ${key}, which is no type of leak here` }
        : { text: `Silence of ${key}`, apply: () => call('leaks.silence', target) },
    )
  }
  return changes
}

/** What an import would do, in order. Each change goes through the usual editor, and so into the audit trail. */
export async function changesFor(session: Session, wanted: Wanted): Promise<Change[]> {
  return [
    ...riskChanges(session, wanted),
    ...listChanges(session, wanted),
    ...(await leakChanges(session, wanted)),
  ]
}
