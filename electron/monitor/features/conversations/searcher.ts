import { resolve } from 'node:path'
import { detect, type Detectors } from '#shared/detection/detect'
import type { Found } from '#shared/detection/model'

import { mapStrings } from '#shared/util/strings'
import {
  identifiable,
  likeliestOfEach,
  recordOf,
  type LeakRecord,
  type Sighting,
} from '#shared/detection/leaks/record'
import { isWorthRecording, LeakSearch } from '#shared/detection/leaks/search'
import { isSilenced } from '#shared/detection/leaks/settings'
import type { Exposure } from '#shared/detection/leaks/vocabulary'
import { parsePastCall } from '#shared/guard/call'
import { destinationsIn, isLiveCredential } from '#shared/guard/sent/destinations'
import { routesOf } from '#shared/guard/sent/routes'
import { hashText } from '#shared/util/hash'
import { lazyLocator, type TextSource } from '#shared/detection/leaks/whereabouts'
import { everyDecoy } from '#shared/detection/tripwires/model'
import { scannerOf } from '#shared/detection/tripwires/scanner'
import { hitsIn, type Hit } from '#electron/platform/sliding-scan'
import { loadCustomRules } from '#electron/state/custom-rules'
import { fingerprinter, loadLeakSettings } from '#electron/state/leak-files'
import { loadTripwires } from '#electron/state/tripwire-file'
import { ownAddressTest } from '#electron/platform/own-addresses'
import { realPath } from '#electron/platform/real-path'
import { libraries } from '#electron/platform/app-libraries'
import { expandHome } from '#electron/platform/places'
import { primitives } from '#electron/platform/decoy-primitives'
import { VERSION } from '#electron/platform/version'
import type { Workspace } from '#electron/monitor/workspace'
import { maskerFor } from '#electron/state/app-masker'
import type { Masker } from '#shared/detection/masker'

/** In characters. A longer text is searched in steps, between which other work gets its turn. */
const WINDOW = { step: 1 << 18, margin: 1 << 15 }

export interface Leak {
  record: LeakRecord
  /** Tells apart values that share a mask. It stays in memory. */
  valueHash: number
}

/** Something that a step put in front of the model. */
export interface Passage extends Pick<Sighting, 'origin' | 'tool'> {
  value: unknown
  source: () => TextSource
}

function* piecesOf(text: string): Generator<string> {
  for (let at = 0; at < text.length; at += WINDOW.step) yield text.slice(at, at + WINDOW.step)
}

/** Searches as the guard does. `LeakSearch` and `Scanner` remember every text, so none is kept. */
export class Searcher {
  /** Changes with what is searched for. */
  readonly basis: number
  readonly masker: Masker
  private readonly detectors: Detectors
  private readonly silences
  private readonly tripwires
  private readonly fingerprint
  private readonly isOwnAddress

  constructor(
    private readonly workspace: Workspace,
    readonly pace: () => Promise<void>,
  ) {
    const { folder } = workspace
    const customRules = loadCustomRules(folder)
    this.detectors = { libraries, customRules }
    this.silences = loadLeakSettings(folder).silences
    this.tripwires = loadTripwires(folder)
    this.masker = maskerFor(folder, workspace.env)
    this.fingerprint = fingerprinter(folder)
    this.isOwnAddress = ownAddressTest(workspace.env)
    this.basis = hashText(JSON.stringify([VERSION, customRules, this.silences]))
  }

  async leaksIn(
    { value, origin, tool, source }: Passage,
    cwd: string | null,
  ): Promise<(Leak & { found: Found })[]> {
    const long: string[] = []
    const rest = mapStrings(value, (text) =>
      text.length > WINDOW.step ? (long.push(text), '') : text,
    )
    const locate = lazyLocator(source, (folder, path) => this.placeOf(cwd, folder, path))
    const hits = new LeakSearch(this.detectors).findWithPlaces(rest, locate)
    for (const text of long)
      for (const found of await this.findInText(piecesOf(text)))
        hits.push({ found, spot: locate(text, text.indexOf(found.value)) })
    const leaks = hits.flatMap(({ found, spot }) => {
      const leak = this.leakOf(found, { origin, tool, ...spot }, 'reached', cwd)
      return leak ? { ...leak, found } : []
    })
    return likeliestOfEach(leaks, cwd)
  }

  /** Each value once, at its first line. */
  async findInText(pieces: AsyncIterable<string> | Iterable<string>): Promise<Hit[]> {
    const distinct = new Map<string, Hit>()
    for await (const hits of hitsIn(pieces, (text) => detect(text, this.detectors), WINDOW)) {
      for (const hit of hits) {
        const name = `${hit.type} ${hit.value}`
        if (isWorthRecording(hit) && !distinct.has(name)) distinct.set(name, hit)
      }
      await this.pace()
    }
    return [...distinct.values()]
  }

  /** Null for a decoy, for the user's own address and for what is silenced. */
  leakOf(
    found: Found,
    sighting: Sighting,
    exposure: Exposure,
    project: string | null,
  ): Leak | null {
    if (this.isOwnAddress(found, project)) return null
    if (this.holdsDecoy(found.value)) return null
    const record = recordOf(found, sighting, exposure, this.fingerprint)
    if (isSilenced(this.silences, identifiable(record, project))) return null
    return { record, valueHash: hashText(found.value) }
  }

  /** Where a past call took the credentials among `values`. */
  destinationsIn(toolName: string, input: unknown, values: Found[]): Map<Found, string[]> {
    if (!values.some(isLiveCredential) || this.holdsDecoy([toolName, input])) return new Map()
    const event = { toolName, input }
    const routes = routesOf({ event, call: parsePastCall(event) })
    return destinationsIn(routes, values, new LeakSearch(this.detectors))
  }

  /** A name or a path as the guard stores it, where a value's ends tell places apart. */
  safe(text: string | null): string | null {
    const { masker, detectors } = this
    return text ? masker.name(new LeakSearch(detectors).masked(masker.withoutDecoys(text))) : null
  }

  safeSource(source: TextSource): TextSource {
    return { ...source, file: this.safe(source.file), folder: this.safe(source.folder) ?? '.' }
  }

  private placeOf(cwd: string | null, folder: string, path: string): string | null {
    const parts = [folder, path].map((part) => expandHome(part, this.workspace.env))
    return this.safe(realPath(resolve(cwd ?? '/', ...parts)))
  }

  private holdsDecoy(text: unknown): boolean {
    const { tripwires } = this
    const token = this.workspace.env.FULLSEND_CANARY_TOKEN
    return scannerOf(tripwires.salt, everyDecoy(tripwires), token, primitives).hits(text).length > 0
  }
}
