import type { Found } from '../model'
import { isRandom } from './randomness'

/** What stands between the start of a setting's value and the secret in it. */
const LEAD =
  /(?:(?:Bearer|Basic|Token) +|[a-z][\w+:]{1,24}:\/\/[^\s"']*|-----BEGIN [A-Z ]+-----(?:\s|\\[rn])*)$/i
/** `bob:secret` is left out: the first half of such a pair can be a secret too. */
const HOLDER =
  /(?:(?<![\w.\\-])|(?<=\\n))(?:(?<name>-{0,2}[A-Za-z_][\w.-]*)(?:\\?["']\]?)?(?:\s+value:|(?:: ?\w+)? *(?::?=>?|:(?=[\s"'\\]))|>)|(?<option>--?[A-Za-z][\w-]*) )[ \t]*\\?["'`]?$/

/** A name is stored, so it must be a plain identifier that could not be a secret itself. */
function isPlainName(name: string): boolean {
  if (!/^-{0,2}[A-Za-z_][\w.-]{0,63}$/.test(name) || /\d{4}|(?:\d\D*){5}/.test(name)) return false
  return !name
    .split(/[_.-]/)
    .some((part) => isRandom(part, /^[A-Z]+$|^[a-z]+$/.test(part) ? 16 : 8))
}

function nameBefore(text: string, start: number): string | undefined {
  const before = text.slice(Math.max(0, start - 160), start).replace(LEAD, '')
  const groups = HOLDER.exec(before.slice(-100))?.groups
  return groups?.name ?? groups?.option
}

/** Gives each hit the variable, key or option that holds it: its rule's, or else the one before it. */
export function nameHolders(text: string, hits: Found[]): void {
  hits.forEach((hit, index) => {
    const name = hit.name ?? nameBefore(text, hit.start)
    const neighbours = hits.slice(Math.max(0, index - 4), index + 4)
    if (name && isPlainName(name) && !neighbours.some(({ value }) => name.includes(value)))
      hit.name = name
    else delete hit.name
  })
}
