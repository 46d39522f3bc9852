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

export const SILENCE_NOTE = 'Not sensitive'

/** The alerts that a silence acknowledged. It does so in the action right after its own. */
export const closedBySilences = ({ sql }: Workspace['store']) =>
  sql.values<number>(
    `SELECT event_id FROM acknowledgements WHERE action_id IN (
       SELECT id FROM actions WHERE note = ? AND id - 1 IN (SELECT id FROM actions WHERE type = 'silence'))`,
    SILENCE_NOTE,
  )

const ofValue = (
  key: string,
  { rule, value, variable }: Pick<Identifiable, 'rule' | 'value' | 'variable'>,
): Silence => ({
  scope: 'value',
  key,
  label: `${ruleTitle(rule)} ${variable ? `${variable}=` : ''}${value}`,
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
    `SELECT rule, value, fingerprint, place, variable, place_line AS placeLine, project
     FROM events WHERE id = ? AND kind = 'leak'`,
    target.event,
  )
  if (!leak) throw new UserError(`No leak has the id ${target.event}.`)
  return ofValue(identityOf(leak), leak)
}
