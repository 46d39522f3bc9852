import { printable } from '../util/printable'
import { maskCredentials } from '../detection/mask'

const MAX_NAME_LENGTH = 80

/** For a notification. Names come from logs, and Linux's servers read angle brackets as markup. */
export const plainName = (name: string) =>
  printable(maskCredentials(name), MAX_NAME_LENGTH).replaceAll('<', '‹').replaceAll('>', '›')
