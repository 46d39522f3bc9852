import { z } from 'zod'
import { ignoreErrors } from '#electron/platform/errors'
import { BLOCK_SIZE, blockNumberOf } from '#electron/monitor/db/block'
import type { Cells } from '#electron/monitor/db/digests'
import { eventRunsOf, type Run } from '#electron/monitor/db/runs'

export const OPEN = 0
export const PRUNED = -1

const rotation = z.object({ id: z.int(), isRotated: z.boolean() })
const erasure = z.object({ lastEventId: z.int() })

/** What the audit trail says has become of each event. */
export class Replay {
  /** Set when the chain starts with an erasure. */
  erased: { time: number; lastEventId: number } | null = null
  /** Open alerts that a prune names, which retention never removes. */
  readonly prunedWhileOpen: number[] = []
  /** Events that came back after a prune, and are in no sum a second time. */
  readonly restored: Run[] = []
  /** The credentials that were last marked as rotated. */
  readonly rotated = new Set<unknown>()
  readonly alerts = new Set<number>()
  hasSilenced = false
  private readonly blocks = new Map<number, Int32Array>()

  /** `OPEN`, `PRUNED`, or the id of the action that acknowledged it. */
  eventState(id: number): number {
    return this.blocks.get(blockNumberOf(id))?.[(id - 1) % BLOCK_SIZE] ?? OPEN
  }

  /** An action cannot concern events that came after it, so runs end at `lastEventId`. */
  apply([actionId, time, type, , text]: Cells, lastEventId: number): void {
    const subject = String(text)
    if (type === 'erase') {
      const facts = ignoreErrors(() => erasure.parse(JSON.parse(subject)))
      if (facts) this.erased ??= { time: Number(time), ...facts }
    }
    if (type === 'silence') this.hasSilenced = true
    if (type === 'restore')
      this.restored.push(...(ignoreErrors(() => eventRunsOf({ subject })) ?? []))
    if (type === 'rotate') {
      const mark = ignoreErrors(() => rotation.parse(JSON.parse(subject)))
      this.rotated[mark?.isRotated ? 'add' : 'delete'](mark?.id)
    }
    if (type !== 'acknowledge' && type !== 'reopen' && type !== 'prune') return
    const state = { acknowledge: Number(actionId), reopen: OPEN, prune: PRUNED }[type]
    for (const [first, last] of ignoreErrors(() => eventRunsOf({ subject })) ?? []) {
      const run: Run = [Math.max(first, 1), Math.min(last, lastEventId)]
      if (type === 'prune') this.noteOpenAlerts(run)
      this.fill(...run, state)
    }
  }

  private noteOpenAlerts([first, last]: Run): void {
    for (let id = first; id <= last; id++)
      if (this.alerts.has(id) && this.eventState(id) === OPEN) this.prunedWhileOpen.push(id)
  }

  private fill(first: number, last: number, state: number): void {
    for (let number = blockNumberOf(first); number <= blockNumberOf(last); number++) {
      const states = this.blocks.get(number) ?? new Int32Array(BLOCK_SIZE)
      const base = number * BLOCK_SIZE + 1
      this.blocks.set(
        number,
        states.fill(state, Math.max(0, first - base), Math.max(0, last - base + 1)),
      )
    }
  }
}
