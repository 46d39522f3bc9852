import type { Notice } from './api'
import { shortAgentId } from '#shared/events/short-ids'
import { isTrip } from '#shared/events/alerts'
import { ruleTitle } from '#shared/events/explain'
import type { EventKind } from '#shared/events/vocabulary'
import type { Severity } from '#shared/util/severity'
import { plainName } from '#shared/events/plain-name'
import { formatCount, plural } from '#shared/util/plural'

const MAX_LINES = 3

/** Open alerts of one rule and agent. It has no detail or value, so a notice cannot show one. */
export interface AlertGroup {
  kind: EventKind
  rule: string
  severity: Severity
  agent: string | null
  count: number
  lastId: number
  lastTime: number
  lastReceived: number
}

export const isUrgent = ({ rule, kind }: AlertGroup) =>
  isTrip(rule) || kind === 'spike' || kind === 'review'

export const deservesNotice = (group: AlertGroup) =>
  isUrgent(group) || group.severity === 'critical'

const rank = (group: AlertGroup) => +isTrip(group.rule) + +isUrgent(group)
const total = (groups: AlertGroup[]) => groups.reduce((sum, { count }) => sum + count, 0)

function headline(groups: AlertGroup[]): string {
  const count = total(groups)
  return plainName(ruleTitle(groups[0]!.rule)) + (count > 1 ? ` (${formatCount(count)})` : '')
}

function whoIn(groups: AlertGroup[], names: Record<string, string>): string {
  const [first, ...others] = new Set(groups.flatMap(({ agent }) => agent ?? []))
  if (first === undefined) return ''
  const name = plainName(Object.hasOwn(names, first) ? names[first]! : shortAgentId(first))
  return others.length > 0 ? `${name} and ${plural(others.length, 'other agent')}` : name
}

/** One notice for any number of alerts, trips first. */
export function noticeFor(
  groups: AlertGroup[],
  agentNames: Record<string, string>,
  closedUntil: number,
): Notice {
  const sorted = groups.toSorted((a, b) => rank(b) - rank(a) || b.lastId - a.lastId)
  const rules = [...new Set(sorted.map(({ rule }) => rule))]
  const view = rules.length === 1 ? { event: sorted[0]!.lastId } : 'alerts'
  const wereMissed = groups.every(({ lastTime }) => lastTime < closedUntil)
  if (rules.length === 1 && !wereMissed)
    return { title: headline(sorted), body: whoIn(sorted, agentNames) || 'Click to open.', view }

  const lines = rules.slice(0, MAX_LINES).map((shown) => {
    const ofRule = sorted.filter(({ rule }) => rule === shown)
    return [headline(ofRule), whoIn(ofRule, agentNames)].filter(Boolean).join(': ')
  })
  if (rules.length > MAX_LINES) lines.push(`and ${plural(rules.length - MAX_LINES, 'other rule')}`)
  const title = wereMissed
    ? `${plural(total(groups), 'alert')} while Perch was closed`
    : plural(total(groups), 'new alert')
  return { title, body: lines.join('\n'), view }
}
