import type { StepLeaks } from './file-ledger'

/** How Perch, another hook or the user's own no is reported in place of a call's result. */
const REFUSAL =
  /Perch (?:blocked this call|did not run|has halted|could not check)|The user said no|PreToolUse\S* hook|blocked by (?:a )?(?:\w+ )?hook|Tool execution blocked|doesn.t want to (?:proceed|take)|tool use was rejected|Permission to use .* denied|requested permissions to|requires approval|(?:rejected|denied|cancelled) by (?:the )?user/i
const REFUSAL_LENGTH = 400

/** Holds back the leaks of a call that carries credentials, until its result shows whether it ran. */
export class PastSendings {
  private readonly waiting = new Map<string, StepLeaks>()

  constructor(private readonly add: (step: StepLeaks) => void) {}

  get isWaiting(): boolean {
    return this.waiting.size > 0
  }

  call(callId: string | null, step: StepLeaks): void {
    if (callId === null) return this.add(step)
    this.result(callId, '')
    this.waiting.set(callId, step)
  }

  result(callId: string, text: string): void {
    const step = this.waiting.get(callId)
    if (!step) return
    this.waiting.delete(callId)
    if (!REFUSAL.test(text.slice(0, REFUSAL_LENGTH))) return this.add(step)
    const leaks = step.leaks.map((leak): StepLeaks['leaks'][number] => ({
      ...leak,
      record: { ...leak.record, exposure: 'reached' },
    }))
    this.add({ ...step, leaks })
  }

  /** A call without a result may well have run. */
  finish(): void {
    for (const callId of this.waiting.keys()) this.result(callId, '')
  }
}
