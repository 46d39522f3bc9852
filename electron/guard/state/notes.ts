import { safeNote } from '#shared/text/mask'
import { Scanner } from '#shared/tripwires/scanner'
import { primitives } from '../../system/primitives'
import { quietly } from './files'
import { loadTripwires } from './tripwire-file'

/** Something that the user typed, without credentials or any tripwire's value; null when blank. */
export function storableNote(home: string, text = ''): string | null {
  const cleaned = quietly(() => {
    const { salt, decoys } = loadTripwires(home)
    const ids = decoys.map(({ id }) => id)
    return ids.length > 0 && text
      ? new Scanner(salt, decoys, undefined, primitives).withhold(text, ids)
      : text
  })
  return safeNote(typeof cleaned === 'string' ? cleaned : text)
}
