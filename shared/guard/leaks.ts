import { canWithhold, type ToolResult } from '../agents/hook-event'
import { likeliestOfEach, withinLimit, type LeakRecord } from '../detection/leaks/record'
import { LeakSearch } from '../detection/leaks/search'
import type { Exposure } from '../detection/leaks/vocabulary'
import { NO_SOURCE, type TextSource } from '../detection/leaks/whereabouts'
import type { Call } from './call'
import { leaksOfCall } from './call-leaks'
import { leaksAmong, locatorFor, type Leak, type Passage } from './found-leaks'
import { refused } from './verdict'
import type { Decision, HookEvent } from './event'
import type { CheckContext } from './context'
import { mentionedPaths } from './prompt-paths'
import { textSourceOf } from './text-source'
import { toolKind } from './tool-kinds'

const MAX_FILES_READ = 32

class LeakCheck {
  private readonly search: LeakSearch

  constructor(
    private readonly event: HookEvent,
    private readonly base: Decision,
    private readonly context: CheckContext,
  ) {
    this.search = new LeakSearch(context.leaks.detectors)
  }

  prompt(): Decision {
    const { prompt, cwd } = this.event
    const { host } = this.context
    const paths = new Set(mentionedPaths(prompt).map((path) => host.resolve(cwd ?? '/', path)))
    const inPrompt = (value: unknown, source: TextSource) =>
      this.leaksIn({ value, origin: 'prompt', tool: null, exposure: 'reached' }, () => source)
    const leaks = [
      ...inPrompt(prompt, NO_SOURCE),
      ...[...paths]
        .slice(0, MAX_FILES_READ)
        .flatMap((file) => inPrompt(host.readText(file), { ...NO_SOURCE, file, firstLine: 1 })),
    ]
    const decision = this.refuseIfBlocked(
      leaks,
      'Perch blocked this prompt, because it or a file that it names holds',
    )
    if (decision.refusal === undefined) return decision
    return {
      ...decision,
      leaks: decision.leaks?.map((record) => ({ ...record, exposure: 'withheld' })),
    }
  }

  /** A value has a record for each place that the call takes it to. Whether it got there is settled later. */
  call(call: Call): Decision {
    const { event, base, context } = this
    const all = leaksOfCall({ event, tool: base.toolName ?? '', call }, context)
    const leaks = all.flatMap(({ destinations = [], isUploaded, ...leak }): Leak[] => {
      if (destinations.length === 0) return isUploaded && leak.response !== 'block' ? [] : [leak]
      const source = isUploaded ? leak.record.source : 'transcript'
      return destinations.map((destination) => ({
        ...leak,
        record: { ...leak.record, source, destination },
      }))
    })
    const isInInput = all.some(({ isUploaded, response }) => !isUploaded && response === 'block')
    const holder = isInInput ? 'its input' : 'a file that it uploads'
    return this.refuseIfBlocked(leaks, `Perch blocked this call, because ${holder} holds`)
  }

  result(): Decision {
    const { event, base } = this
    const value = base.replacement?.value ?? event.results[0]?.value
    const exposure = toolKind(event.toolName) === 'edit' ? 'unknown' : 'reached'
    const leaks = this.leaksInResult(
      { toolName: event.toolName, input: event.input, value },
      exposure,
    )
    const hidden = leaks.filter(({ response }) => response !== 'record')
    const isKept = withinLimit()
    const records = leaks
      .filter(({ record }) => isKept(record))
      .map(({ record, response }): LeakRecord =>
        response === 'record' ? record : { ...record, exposure: 'withheld', action: 'redact' },
      )
    if (hidden.length === 0) return { ...base, leaks: records }
    const cleaned = this.search.withholder(hidden.map(({ found }) => found))(value)
    return { ...base, leaks: records, verdict: 'withheld', replacement: { value: cleaned } }
  }

  /** A failed call's output cannot be replaced. Ending the turn keeps it back until the session goes on. */
  unreplaceable(): Decision {
    const { event, base, context } = this
    const isProtecting = Object.values(context.leaks.settings.responses).some(
      (response) => response !== 'record',
    )
    // A batch only repeats results that have been recorded.
    if (event.phase === 'batch' && !isProtecting) return base
    const all = likeliestOfEach(
      event.results.flatMap((result) => this.leaksInResult(result, 'reached')),
      event.project,
    )
    const leaks =
      event.phase === 'batch' ? all.filter(({ response }) => response !== 'record') : all
    if (leaks.every(({ response }) => response === 'record'))
      return { ...base, leaks: leaks.map(({ record }) => record) }
    return {
      ...base,
      verdict: 'flagged',
      leaks: leaks.map(({ record }) => ({ ...record, exposure: 'unknown' })),
      stop:
        base.stop ??
        'Perch ended this turn, because a tool returned sensitive data that could not be masked. If the session goes on, the model will see it.',
    }
  }

  private refuseIfBlocked(leaks: Leak[], opening: string): Decision {
    const records = leaks.map(({ record, response }): LeakRecord =>
      response === 'block' ? { ...record, action: 'block' } : record,
    )
    const types = new Set(records.filter(({ action }) => action).map(({ type }) => type))
    if (types.size === 0) return { ...this.base, leaks: records }
    const refusal = `${opening} sensitive data (${[...types].slice(0, 5).join(', ')}).`
    return { ...refused(this.base, refusal), leaks: records }
  }

  /** Each result of a batch has its own call, which says what file it is of. */
  private leaksInResult(
    { toolName, input, value }: Omit<ToolResult, 'callId'>,
    exposure: Exposure,
  ): Leak[] {
    const passage = { value, origin: 'result', tool: this.base.toolName || null, exposure } as const
    return this.leaksIn(passage, () => textSourceOf(toolName, input, 'result'))
  }

  private leaksIn(passage: Omit<Passage, 'project'>, source: () => TextSource): Leak[] {
    const { event, search, context } = this
    const hits = search
      .findWithPlaces(passage.value, locatorFor(source, event, search, context))
      .filter(({ found }) => !context.leaks.isOwnAddress(found, event.cwd))
    return leaksAmong(hits, { ...passage, project: event.project }, context)
  }
}

/** Adds the detectors' part to what the other checks have decided. */
export function withLeaks(
  event: HookEvent,
  call: Call,
  base: Decision,
  context: CheckContext,
): Decision {
  const check = new LeakCheck(event, base, context)
  const { phase, results } = event
  if (phase === 'call') return check.call(call)
  if (phase === 'prompt') return check.prompt()
  if (canWithhold(event)) return check.result()
  return results.length > 0 ? check.unreplaceable() : base
}
