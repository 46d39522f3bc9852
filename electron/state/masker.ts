import type { Detectors } from '#shared/detection/detect'
import type { Libraries } from '#shared/detection/libraries'
import { Masker } from '#shared/detection/masker'
import { everyDecoy, NO_TRIPWIRES, type Tripwires } from '#shared/detection/tripwires/model'
import { scannerOf, type Scanner } from '#shared/detection/tripwires/scanner'
import { primitives } from '../platform/decoy-primitives'
import { logErrors } from '../platform/errors'
import type { Environment } from '../platform/places'
import { loadCustomRules } from './custom-rules'
import { fingerprinter } from './leak-files'
import { loadTripwires } from './tripwire-file'

export interface MaskSettings {
  tripwires: Tripwires
  detectors: Detectors
  /** For every decoy and the canary token, if the caller has one already. */
  scanner?: Scanner
}

/** Never throws: with a damaged list of tripwires, the guard must still record that it blocked. */
export function loadMaskSettings(home: string, libraries: Libraries): MaskSettings {
  return {
    tripwires: logErrors('read the decoys to mask', () => loadTripwires(home)) ?? NO_TRIPWIRES,
    detectors: { libraries, customRules: loadCustomRules(home) },
  }
}

export function createMasker(
  home: string,
  { tripwires, detectors, scanner: given }: MaskSettings,
  env: Environment,
): Masker {
  const scanner =
    given?.afresh() ??
    scannerOf(tripwires.salt, everyDecoy(tripwires), env.FULLSEND_CANARY_TOKEN, primitives)
  return new Masker({ detectors, scanner, fingerprint: fingerprinter(home) })
}
