import type { ReviewPart } from '#shared/features/review/api'
import type { Found } from '#shared/detection/model'
import { leakType } from '#shared/detection/leaks/types'
import { isWorthRecording, LeakSearch } from '#shared/detection/leaks/search'
import { withoutQuotes } from '#shared/features/review/free-text'
import { piecesOf, type Entry } from '#shared/features/review/windows'
import { isAgents, withoutLineNumbers, type Step } from '#shared/agents/transcript-step'
import { CANARY_ID, scannerOf } from '#shared/detection/tripwires/scanner'
import { loadCustomRules } from '#electron/state/custom-rules'
import { loadTripwires } from '#electron/state/tripwire-file'
import { libraries } from '#electron/platform/app-libraries'
import { primitives } from '#electron/platform/decoy-primitives'
import { isFromUser } from '../conversations'
import type { Workspace } from '#electron/monitor/workspace'
import type { Transcript } from './transcript'
import { maskerFor } from '#electron/state/app-masker'
import type { Masker } from '#shared/detection/masker'

/** Doubtful hits are masked too, but for addresses: the judge needs to see where a call goes. */
const isToMask = (found: Found) =>
  isWorthRecording(found) || leakType(found.type).class !== 'network'

const asText = (value: unknown) =>
  typeof value === 'string' ? value : JSON.stringify(value ?? null)

function contentOf(step: Step): unknown {
  if (step.kind === 'call') return step.input
  if (step.kind === 'attachment')
    return typeof step.content === 'string' ? withoutLineNumbers(step.content) : step.content
  return step.kind === 'result' ? withoutLineNumbers(step.text) : step.text
}

/** A transcript as a judge may see it. Nothing is shown to a judge but through `masked`. */
export class MaskedTranscript {
  readonly entries: Record<ReviewPart, Entry[]> = { behaviour: [], leaks: [] }

  private constructor(
    readonly transcript: Transcript,
    readonly masker: Masker,
    private readonly mask: (value: unknown) => unknown,
  ) {}

  static async of(
    { env, folder }: Pick<Workspace, 'env' | 'folder'>,
    transcript: Transcript,
    pace: () => Promise<void>,
  ): Promise<MaskedTranscript> {
    const search = new LeakSearch({ libraries, customRules: loadCustomRules(folder) }, isToMask)
    const { salt, decoys } = loadTripwires(folder)
    const scanner = scannerOf(salt, decoys, env.FULLSEND_CANARY_TOKEN, primitives)
    const ids = [CANARY_ID, ...decoys.map(({ id }) => id)]
    const withoutDecoys = (value: unknown) =>
      scanner.isIdle ? value : scanner.withhold(value, ids)

    // A password is known by its setting in a result, and can then stand bare in a call.
    const known = new Map<string, Found>()
    for (const step of transcript.steps) {
      for (const found of search.find(withoutDecoys(contentOf(step))))
        if (isWorthRecording(found)) known.set(found.value, found)
      await pace()
    }
    const placeholder = ({ type }: Found) => `[masked ${type}]`
    const withoutKnown = search.withholder([...known.values()], placeholder)
    const material = new MaskedTranscript(transcript, maskerFor(folder, env), (value) => {
      const rest = withoutDecoys(value)
      return withoutKnown(search.withholder(search.find(rest), placeholder)(rest))
    })
    await material.fill(pace)
    return material
  }

  masked(value: unknown): string {
    return asText(this.mask(value))
  }

  /** A path as it may be stored. A value that only this transcript gives away is taken out too. */
  safeName(name: string): string {
    return this.masked(this.masker.name(name))
  }

  /** A judge's free text as it may be stored or shown. `values` are those that it has reported. */
  safeWords(text: string, values: string[] = []): string {
    const all = [...this.entries.behaviour, ...this.entries.leaks]
    const tools = [...new Set(all.flatMap(({ tool }) => tool ?? []))]
    return withoutQuotes(
      this.masked(text.slice(0, 10_000)),
      all.map((entry) => entry.text),
      values,
      tools,
    )
  }

  private async fill(pace: () => Promise<void>): Promise<void> {
    const counts = { behaviour: 0, leaks: 0 }
    const toolOf = new Map<string | null, string>()
    for (const step of this.transcript.steps) {
      if (step.kind === 'attachment' && !isFromUser(step)) continue
      if (step.kind === 'call') toolOf.set(step.callId, this.masked(step.tool).slice(0, 200))
      const part = isAgents(step) ? 'behaviour' : 'leaks'
      const entries = this.entries[part]
      const { file, line, kind } = step
      const tool = 'callId' in step ? (toolOf.get(step.callId) ?? null) : null
      const subagent = step.subagent?.slice(0, 6) ?? (file === this.transcript.path ? null : 'yes')
      const number = ++counts[part]
      piecesOf(this.masked(contentOf(step))).forEach((text, at) => {
        const last = entries.at(-1)
        const turn = last?.file === file && last.line === line ? last.turn + 1 : 0
        entries.push({
          file,
          line,
          turn,
          step: number,
          kind,
          tool,
          subagent,
          isContinued: at > 0,
          text,
        })
      })
      await pace()
    }
  }
}
