import type { Masker } from '#shared/detection/masker'
import { librariesFrom } from '../platform/libraries'
import { dataFolder, type Environment } from '../platform/places'
import { createMasker, loadMaskSettings, type MaskSettings } from '../state/masker'

// The loader hands the bundle a `require` of its own folder.
export const libraries = librariesFrom((file) => require(file))

/** Reads the settings itself unless they are given. */
export function maskerOf(env: Environment, settings?: MaskSettings): Masker {
  const home = dataFolder(env)
  return createMasker(home, settings ?? loadMaskSettings(home, libraries), env)
}
