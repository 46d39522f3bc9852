import { safeNote } from '#shared/detection/mask'
import { Scanner } from '#shared/detection/tripwires/scanner'
import { primitives } from '../platform/decoy-primitives'
import { logErrors } from '../platform/errors'
import { loadTripwires } from './tripwire-file'

/** Something that the user typed, without credentials or any tripwire's value; null when blank. */
export function storableNote(home: string, text = ''): string | null {
  const cleaned = logErrors('look for decoys in a note', () => {
    const { salt, decoys } = loadTripwires(home)
    const ids = decoys.map(({ id }) => id)
    return ids.length > 0 && text
      ? new Scanner(salt, decoys, undefined, primitives).withhold(text, ids)
      : text
  })
  return safeNote(typeof cleaned === 'string' ? cleaned : text)
}
