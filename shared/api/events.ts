import { z } from 'zod'
import { EVENT_KINDS, type ACTION_ORIGINS } from '../events/vocabulary'
import { SEVERITIES } from '../util/severity'
import { EXPOSURES, HARMLESS_REASONS } from '../detection/leaks/vocabulary'
import { LEAK_CLASSES } from '../detection/leaks/types'
import { NO_ALERT_REASONS } from '../events/no-alert'
import { OUTCOMES } from '../events/outcomes'
import { AGENT_KINDS } from '../agents/kinds'
import { POLICY_SOURCES } from '../guard/policy-source'
import { PRESETS, RISK_RESPONSES } from '../guard/risk-policy'

export const id = z.int().positive()
export const count = z.int().nonnegative()
/** Milliseconds since 1970. */
export const instant = z.number()
export const severity = z.enum(SEVERITIES)
export const severityCounts = z.record(severity, count)

export const perchEvent = z.object({
  id,
  time: z.string(),
  kind: z.enum(EVENT_KINDS),
  rule: z.string(),
  severity,
  agent: z.string().nullable(),
  detail: z.string(),
  source: z.string(),
  acknowledged: z.boolean(),
  alert: z.boolean(),
  line: count,
  action: z.string().nullable(),
  scanner: z.string().nullable(),
  project: z.string().nullable(),
  confidence: z.string().nullable(),
  value: z.string().nullable(),
  tripwire: z.string().nullable(),
  exposure: z.enum(EXPOSURES).nullable(),
  place: z.string().nullable(),
  destination: z.string().nullable(),
  outcome: z.enum(OUTCOMES),
  agentKind: z.enum(AGENT_KINDS).nullable(),
  tool: z.string().nullable(),
  response: z.enum(RISK_RESPONSES).nullable(),
  setBy: z.enum(POLICY_SOURCES).nullable(),
  setIn: z.string().nullable(),
  preset: z.enum(PRESETS).nullable(),
  variable: z.string().nullable(),
  placeLine: id.nullable(),
  harmless: z.enum(HARMLESS_REASONS).nullable(),
  leakClass: z.enum(LEAK_CLASSES).nullable(),
  /** For an event from another Perch's export: its machine, and its id in every export. */
  host: z.string().nullable(),
  uid: z.string().nullable(),
})
export type PerchEvent = z.infer<typeof perchEvent>

/** An event as a screen lists it. An alert has no `noAlertReason`. */
export const listedEvent = perchEvent.extend({ noAlertReason: z.enum(NO_ALERT_REASONS).nullable() })
export type ListedEvent = z.infer<typeof listedEvent>

const names = z.array(z.string().max(4096)).max(1000)

/** Every given condition must hold; a list matches any of its entries. */
export const eventFilter = z
  .strictObject({
    from: instant,
    /** Exclusive. */
    to: instant,
    severities: z.array(severity),
    kinds: z.array(z.enum(EVENT_KINDS)),
    rules: names,
    /** The empty string stands for events without an agent. */
    agents: names,
    /** The empty string stands for events without a project. */
    projects: names,
    /** The empty string stands for this machine. */
    machines: names,
    /** Paths of the files that events were read from, or of folders that hold them. */
    sources: names,
    /** Words that must all occur, in any letter case. No character has a special meaning. */
    search: z.string().max(1000),
    alertsOnly: z.boolean(),
    /** Leaves out minor events: low, info or probably harmless, and not alerts. */
    importantOnly: z.boolean(),
    acknowledged: z.boolean(),
    /** The key of a feed group. */
    group: z.number(),
    afterId: count,
    /** Leaves out what arrived later, so that an action covers only what the user saw. */
    upToId: count,
  })
  .partial()
export type EventFilter = z.infer<typeof eventFilter>

/** Repeats of one event: same rule, severity, agent and detail within one clock hour. */
export const feedGroup = z.object({
  key: z.number(),
  latest: listedEvent,
  count,
  unacknowledged: count,
  openAlerts: count,
})
export type FeedGroup = z.infer<typeof feedGroup>

export const agentNames = z.record(z.string(), z.string())

export const feed = z.object({
  groups: z.array(feedGroup),
  hasMore: z.boolean(),
  /** Among all matches, also those below the last group. */
  unacknowledged: count,
  upToId: count,
  agentNames,
})
export type Feed = z.infer<typeof feed>

export const lane = z.object({
  agent: z.string(),
  count,
  openAlerts: count,
  /** Per bucket: how many events, and the rank of the worst of them. */
  counts: z.array(count),
  worst: z.array(count),
})
export type Lane = z.infer<typeof lane>

export const overview = z.object({
  start: instant,
  bucketMs: id,
  buckets: z.array(severityCounts),
  total: count,
  /** How many of them `importantOnly` leaves out. */
  minor: count,
  unacknowledged: count,
  openAlerts: count,
  blocked: count,
  leaks: count,
  bySeverity: severityCounts,
  agentCount: count,
  rules: z.array(z.object({ rule: z.string(), count, worst: severity })),
  lanes: z.array(lane),
  agentNames,
})
export type Overview = z.infer<typeof overview>

export type ActionOrigin = (typeof ACTION_ORIGINS)[number]

export const acknowledgement = z.object({
  time: instant,
  origin: z.string(),
  note: z.string().nullable(),
})
export type Acknowledgement = z.infer<typeof acknowledgement>

export const eventSelection = z.union([
  z.strictObject({ ids: z.array(id).min(1).max(100_000) }),
  z.strictObject({ filter: eventFilter }),
])
export type EventSelection = z.infer<typeof eventSelection>
