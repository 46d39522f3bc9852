import type { Masker } from '#shared/detection/masker'
import { printable } from '#shared/util/printable'
import { libraries } from '../platform/app-libraries'
import type { Environment } from '../platform/places'
import { createMasker, loadMaskSettings } from './masker'

let latest: { basis: string; masker: Masker } | undefined

/** The masker of every program but the guard. It is kept, with what it remembers, until a setting changes. */
export function maskerFor(home: string, env: Environment = process.env): Masker {
  const settings = loadMaskSettings(home, libraries)
  const basis = JSON.stringify([home, env.FULLSEND_CANARY_TOKEN, settings])
  if (latest?.basis !== basis) latest = { basis, masker: createMasker(home, settings, env) }
  return latest.masker
}

/** Something that the user typed, as it may be stored; null when it is blank. */
export function storableNote(home: string, text = ''): string | null {
  return printable(maskerFor(home).field('note')(text.trim())) || null
}
