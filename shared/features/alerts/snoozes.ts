import type { SnoozeTarget } from './api'

export function covers(
  target: SnoozeTarget,
  alert: { rule?: string; agent?: string | null },
): boolean {
  return 'rule' in target ? target.rule === alert.rule : target.agent === alert.agent
}

export const SNOOZE_SCOPE =
  'A snooze silences notifications only. Alerts are still listed, and the guard still blocks.'
