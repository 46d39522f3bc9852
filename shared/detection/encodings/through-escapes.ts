import type { Found } from '../model'
import { findDecoded } from '.'
import { findInReadings, type Readings } from './terminal'

/** The hits of all readings. They can overlap. */
export function findThroughEscapes(
  { shown, parted, hidden }: Readings,
  find: (text: string) => Found[],
  findCredentials = find,
): Found[] {
  // `grep` colours parts of words, such as the end of "bypass", so only a format counts there.
  const hasFormat = ({ type, confidence }: Found) =>
    confidence === 'high' && type !== 'generic_secret'
  return [
    ...findInReadings(shown, find),
    ...findInReadings(parted, findCredentials).filter(hasFormat),
    ...findDecoded(hidden, find),
  ]
}
