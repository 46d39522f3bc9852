import type { Detectors } from '#shared/detection/detect'
import { isWorthRecording, LeakSearch } from '#shared/detection/leaks/search'
import { leakType } from '#shared/detection/leaks/types'
import { maskValue } from '#shared/detection/mask'
import type { Found } from '#shared/detection/model'
import { everyDecoy } from '#shared/detection/tripwires/model'
import { PLACEHOLDER, scannerOf, type Scanner } from '#shared/detection/tripwires/scanner'
import type { ExcerptFinding } from '#shared/features/excerpts/api'
import { mapStrings, stringsOf } from '#shared/util/strings'
import { libraries } from '#electron/platform/app-libraries'
import { primitives } from '#electron/platform/decoy-primitives'
import { loadCustomRules } from '#electron/state/custom-rules'
import { loadTripwires } from '#electron/state/tripwire-file'
import type { Workspace } from '#electron/monitor/workspace'

/** Masking is never done on a part of a text, since a cut can hide a value from the detectors. */
const MAX_MASKED_LENGTH = 2_000_000
const DECOY = '[masked tripwire]'
/** What the guard took out before the agent saw it. */
const WITHHELD = '[masked by the guard]'

const isAddress = ({ type }: Found) => leakType(type).class === 'network'
/** Doubtful hits are masked too. */
const isToMask = (found: Found) => isWorthRecording(found) || !isAddress(found)

export const lengthOf = (value: unknown) =>
  stringsOf(value).reduce((sum, text) => sum + text.length, 0)

export const isTooLongToMask = (value: unknown) => lengthOf(value) > MAX_MASKED_LENGTH

/** Masks the texts of one answer. It holds raw values, so it must not outlive that answer. */
export class ExcerptMask {
  private readonly search: LeakSearch
  private readonly scanner: Scanner
  private readonly known = new Map<string, Found>()

  /** Throws if the list of tripwires is damaged: nothing is shown that could not be masked. */
  constructor(
    { env, folder }: Pick<Workspace, 'env' | 'folder'>,
    private readonly finding?: ExcerptFinding | null,
  ) {
    const detectors: Detectors = { libraries, customRules: loadCustomRules(folder) }
    const tripwires = loadTripwires(folder)
    const canary = env.FULLSEND_CANARY_TOKEN
    this.search = new LeakSearch(detectors, isToMask)
    this.scanner = scannerOf(tripwires.salt, everyDecoy(tripwires), canary, primitives)
  }

  /** A password is known by its setting in one step, and can then stand bare in another. */
  learn(value: unknown): void {
    if (isTooLongToMask(value)) return
    for (const found of this.search.find(this.withoutDecoys(value)))
      if (isWorthRecording(found) && !isAddress(found)) this.known.set(found.value, found)
  }

  masked(value: unknown): unknown {
    const rest = this.withoutDecoys(value)
    const texts = stringsOf(rest)
    // An address that a call goes to is evidence, as a host's name is.
    const isHost = (found: Found) =>
      isAddress(found) &&
      ['//', '//[', '@'].some((lead) => texts.some((text) => text.includes(lead + found.value)))
    const here = this.search.find(rest).filter((found) => !isHost(found))
    const repeated = [...this.known.values()].filter((found) =>
      texts.some((text) => text.includes(found.value)),
    )
    return this.search.withholder([...here, ...repeated], (found) => this.labelOf(found))(rest)
  }

  /** Where the finding shows in a masked text, or -1. */
  focusIn(masked: string): number {
    if (!this.finding) return -1
    const { rule, value } = this.finding
    const labels = [`[masked ${rule} ${value}]`, `[masked ${rule}]`, DECOY, WITHHELD]
    return labels.map((label) => masked.indexOf(label)).find((at) => at >= 0) ?? -1
  }

  /** The finding's own value shows the mask that its alert has. */
  private labelOf({ type, value }: Found): string {
    const isFinding = this.finding?.rule === type && this.finding.value === maskValue(value)
    return isFinding ? `[masked ${type} ${maskValue(value)}]` : `[masked ${type}]`
  }

  private withoutDecoys(value: unknown): unknown {
    return mapStrings(value, (text) =>
      this.scanner
        .withholdAll(text.replaceAll(PLACEHOLDER, WITHHELD))
        .replaceAll(PLACEHOLDER, DECOY),
    )
  }
}
