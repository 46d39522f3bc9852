import { isUrgent, type AlertGroup } from './notice'

export const SHORTEST_GAP_MS = 10_000
const FIRST_REPEAT_MS = 60_000
const LONGEST_GAP_MS = 15 * 60_000
const EPISODE_ENDS_AFTER_MS = 2 * LONGEST_GAP_MS
const MAX_TOPICS = 200

/** What has been announced lately. */
export interface Pace {
  lastAt: number
  /** Notices in this episode that said nothing new. */
  repeats: number
  topics: string[]
}

export const QUIET: Pace = { lastAt: 0, repeats: 0, topics: [] }

/** A trip or a spike is news for each agent; anything else once for its rule. */
const topicOf = (group: AlertGroup) =>
  isUrgent(group) ? `${group.rule}\n${group.agent}` : group.rule

/** A clock that was set back must not silence notifications. */
const current = (pace: Pace, now: number) =>
  now < pace.lastAt || now - pace.lastAt > EPISODE_ENDS_AFTER_MS ? QUIET : pace

const hasNews = ({ topics }: Pace, groups: AlertGroup[]) =>
  groups.some((group) => !topics.includes(topicOf(group)))

/** How long these alerts must wait: briefly for news, and ever longer for more of the same. */
export function waitFor(groups: AlertGroup[], last: Pace, now: number): number {
  const pace = current(last, now)
  const gap = hasNews(pace, groups)
    ? SHORTEST_GAP_MS
    : Math.min(FIRST_REPEAT_MS * 2 ** pace.repeats, LONGEST_GAP_MS)
  return Math.max(0, pace.lastAt + gap - now)
}

export function paceAfter(groups: AlertGroup[], last: Pace, now: number): Pace {
  const pace = current(last, now)
  return {
    lastAt: now,
    repeats: pace.repeats + +!hasNews(pace, groups),
    topics: [...new Set([...pace.topics, ...groups.map(topicOf)])].slice(-MAX_TOPICS),
  }
}
