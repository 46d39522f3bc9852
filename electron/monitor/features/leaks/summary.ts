import type { LeakSummary, Share } from '#shared/features/leaks/api'
import { isBuiltInType, leakRisk, leakType } from '#shared/detection/leaks/types'
import { gradeOf, regulationsOf, roundScore } from '#shared/features/leaks/score'
import { DAY_MS, HOUR_MS } from '#shared/util/time'
import { logErrors } from '#electron/platform/errors'
import { loadCustomRules } from '#electron/state/custom-rules'
import type { Store } from '#electron/monitor/db/store'

const MAX_BUCKETS = 92

/** Values that were withheld, or called not sensitive, are counted apart and score nothing. */
interface Sum {
  rule: string
  confidence: string
  project: string
  count: number
  withheld: number
  silenced: number
}

const COUNTS = `sum((count - silenced) * (1 - withheld)) AS count, sum((count - silenced) * withheld) AS withheld, sum(silenced) AS silenced`

function sumsBetween({ sql }: Store, from: number, to: number): Sum[] {
  return sql.rows<Sum>(
    `SELECT rule, confidence, project, ${COUNTS} FROM leak_hours WHERE hour >= ? AND hour < ? GROUP BY 1, 2, 3`,
    from / HOUR_MS,
    to / HOUR_MS,
  )
}

type Counted = Pick<Sum, 'rule' | 'confidence' | 'count'>

const scoreOf = ({ rule, confidence, count }: Counted) => count * leakRisk(rule, confidence)
const sumOf = <Row>(sums: Row[], measure: (sum: Row) => number) =>
  sums.reduce((total, sum) => total + measure(sum), 0)

function tallyOf(sums: Counted[]): LeakSummary['lifetime'] {
  const score = roundScore(sumOf(sums, scoreOf))
  return { total: sumOf(sums, ({ count }) => count), score, grade: gradeOf(score) }
}

export const lifetimeLeaks = (store: Store) => tallyOf(sumsBetween(store, -Infinity, Infinity))

/** Each value once, at its surest. */
function distinctBetween({ sql }: Store, from: number, to: number): LeakSummary['recent'] {
  const sums = sql.rows<Counted>(
    `SELECT rule, confidence, count(*) AS count FROM (
       SELECT rule, confidence, min(CASE confidence WHEN 'certain' THEN 0 WHEN 'high' THEN 0 WHEN 'low' THEN 2 ELSE 1 END)
       FROM leak_values WHERE hour >= ? AND hour < ? AND count > silenced GROUP BY value_key)
     GROUP BY 1, 2`,
    from / HOUR_MS,
    to / HOUR_MS,
  )
  return tallyOf(sums)
}

/** A custom rule's class is the one that its last record gave, or else the one that the rule has. */
function classFinder({ sql, folder }: Store): (rule: string) => string {
  const rules = logErrors('read the custom rules', () => loadCustomRules(folder)) ?? []
  const recorded = sql.rows<{ name: string; class: string }>(
    'SELECT rule AS name, class FROM custom_types',
  )
  const classes = new Map([...rules, ...recorded].map((rule) => [rule.name, rule.class]))
  return (rule) => (isBuiltInType(rule) ? undefined : classes.get(rule)) ?? leakType(rule).class
}

function sharesBy(sums: Sum[], namesOf: (sum: Sum) => string[]): Share[] {
  const groups = new Map<string, Sum[]>()
  for (const sum of sums.filter(({ count }) => count > 0))
    for (const name of namesOf(sum)) (groups.get(name) ?? groups.set(name, []).get(name)!).push(sum)
  return Array.from(groups, ([name, group]) => {
    const { total, score } = tallyOf(group)
    return { name, count: total, score, rules: [...new Set(group.map(({ rule }) => rule))] }
  }).sort((a, b) => b.score - a.score)
}

function trendOf({ sql }: Store, start: number, end: number): LeakSummary['trend'] {
  const bucketMs = Math.ceil((end - start) / DAY_MS / MAX_BUCKETS) * DAY_MS
  const buckets = Array.from({ length: Math.ceil((end - start) / bucketMs) }, () => ({
    count: 0,
    score: 0,
  }))
  const rows = sql.rows<Sum & { bucket: number }>(
    `SELECT CAST((hour - @from) / @size AS INTEGER) AS bucket, rule, confidence, ${COUNTS}
     FROM leak_hours WHERE hour >= @from AND hour < @to GROUP BY 1, 2, 3`,
    { from: start / HOUR_MS, to: end / HOUR_MS, size: bucketMs / HOUR_MS },
  )
  for (const row of rows) {
    const bucket = buckets[Math.min(row.bucket, buckets.length - 1)]!
    bucket.count += row.count
    bucket.score = roundScore(bucket.score + scoreOf(row))
  }
  return { start, bucketMs, buckets }
}

/** The period is today and the days before it, by the viewer's clock. Null days is all time. */
export function leakSummary(
  store: Store,
  days: number | null,
  utcOffsetMinutes: number,
): LeakSummary {
  const shift = utcOffsetMinutes * 60_000
  const midnightBefore = (time: number) => Math.floor((time + shift) / DAY_MS) * DAY_MS - shift
  const end = midnightBefore(Date.now()) + DAY_MS
  const firstHour = store.sql.value<number | null>('SELECT min(hour) FROM leak_hours') ?? Infinity
  const start = days
    ? end - days * DAY_MS
    : midnightBefore(Math.min(firstHour * HOUR_MS, end - 7 * DAY_MS))
  // What is stamped later than today counts only in the lifetime grade.
  const sums = sumsBetween(store, start, days ? end : Infinity)
  const before = days && firstHour * HOUR_MS < start ? start - days * DAY_MS : null
  const classOf = classFinder(store)
  return {
    isEmpty: firstHour === Infinity,
    recent: distinctBetween(store, start, days ? end : Infinity),
    recentBefore: before === null ? null : distinctBetween(store, before, start),
    lifetime: lifetimeLeaks(store),
    period: {
      ...tallyOf(sums),
      withheld: sumOf(sums, ({ withheld }) => withheld),
      silenced: sumOf(sums, ({ silenced }) => silenced),
    },
    previous: before === null ? null : tallyOf(sumsBetween(store, before, start)),
    trend: trendOf(store, start, end),
    by: {
      class: sharesBy(sums, ({ rule }) => [classOf(rule)]),
      type: sharesBy(sums, ({ rule }) => [rule]),
      project: sharesBy(sums, ({ project }) => [project]),
      regulation: sharesBy(sums, ({ rule }) => regulationsOf(rule)),
    },
  }
}
