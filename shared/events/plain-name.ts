import { printable } from '../util/printable'
import { safeDetail } from './formats/fields'

const MAX_NAME_LENGTH = 80

/** For a notification. Names come from logs, and Linux's servers read angle brackets as markup. */
export const plainName = (name: string) =>
  printable(safeDetail(name), MAX_NAME_LENGTH).replaceAll('<', '‹').replaceAll('>', '›')
