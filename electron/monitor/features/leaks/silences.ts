import type { SilenceTarget } from '#shared/features/leaks/api'
import { ruleTitle } from '#shared/events/explain'
import { isBuiltInType } from '#shared/detection/leaks/types'
import { identityOf, type Identifiable } from '#shared/detection/leaks/identity'
import type { Silence } from '#shared/detection/leaks/settings'
import { UserError } from '#shared/util/errors'
import { loadCustomRules } from '#electron/state/custom-rules'
import { realPath } from '#electron/platform/real-path'
import { absolutePath } from '#electron/platform/places'
import type { Workspace } from '#electron/monitor/workspace'
import { credentialRow } from './credentials'

const ofValue = (key: string, { rule, value }: Pick<Identifiable, 'rule' | 'value'>): Silence => ({
  scope: 'value',
  key,
  label: `${ruleTitle(rule)} ${value}`,
})

export function silenceFor({ env, folder, store }: Workspace, target: SilenceTarget): Silence {
  if ('path' in target) {
    // The guard records real paths.
    const key = target.path.startsWith('*') ? target.path : realPath(absolutePath(target.path, env))
    return { scope: 'path', key, label: key }
  }
  if ('rule' in target) {
    const { rule } = target
    const isKnown =
      isBuiltInType(rule) ||
      loadCustomRules(folder).some(({ name }) => name === rule) ||
      store.events.totals().some((total) => total.kind === 'leak' && total.rule === rule)
    if (!isKnown) throw new UserError(`No type of leak is called ${rule}.`)
    return { scope: 'rule', key: rule, label: ruleTitle(rule) }
  }
  if ('credential' in target) {
    const row = credentialRow(store, target.credential)
    return ofValue(row.identity, row)
  }
  const leak = store.sql.row<Identifiable>(
    `SELECT rule, value, fingerprint, place FROM events WHERE id = ? AND kind = 'leak'`,
    target.event,
  )
  if (!leak) throw new UserError(`No leak has the id ${target.event}.`)
  return ofValue(identityOf(leak), leak)
}
