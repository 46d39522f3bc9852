import { asciiOf } from '../ascii'
import type { Libraries } from '../libraries'
import { shifted, type Found } from '../model'
import { findCodes } from './candidates/codes'
import { findHexGroups } from './candidates/hex-groups'
import { findNumbers } from './candidates/numbers'
import { Columns } from './columns'
import { EMAIL, findEmails } from './emails'
import type { PersonalRule } from './rule'
import { ABA_ROUTING, IBAN } from './rules/banks'
import { CARD } from './rules/cards'
import { DEA, MBI, NHS, NPI } from './rules/health'
import { ITIN, LICENCE_CODE, LICENCE_NUMBER, NINO, POSTCODE, SIN, SSN, VIN } from './rules/identity'
import { IPV4, IPV6, MAC } from './rules/network'
import { PHONE } from './rules/phones'
import { BITCOIN, ETHEREUM } from './rules/wallets'
import { findSeedPhrases, SEED_PHRASE } from './seed-phrases'

// In each list, the stricter formats come first.
const NUMBERS = [IPV4, CARD, SSN, ITIN, SIN, ABA_ROUTING, NHS, NPI, LICENCE_NUMBER, PHONE]
const CODES = [IBAN, ETHEREUM, BITCOIN, VIN, MBI, NINO, LICENCE_CODE, DEA, POSTCODE]
const HEX_GROUPS = [MAC, IPV6]

export const PERSONAL_RULES: PersonalRule[] = [
  EMAIL,
  SEED_PHRASE,
  ...NUMBERS,
  ...CODES,
  ...HEX_GROUPS,
]

/** A source map is one line of positions and quoted code. */
const SOURCE_MAP = /^\{"version":3,"(?:file|sources|sourceRoot|names|mappings)":.*/

/** The personal data in a text, in order. A value inside another, such as an IBAN's digits, is left out. */
export function findPersonal(
  whole: string,
  libraries: Libraries,
  wholeAscii = asciiOf(whole),
): Found[] {
  const skipped = whole.startsWith('{"version":3,') ? (SOURCE_MAP.exec(whole)?.[0].length ?? 0) : 0
  const text = whole.slice(skipped)
  const ascii = skipped > 0 ? wholeAscii.subarray(skipped) : wholeAscii
  const columns = new Columns(text)
  const all = [
    ...findEmails(text, libraries),
    ...findSeedPhrases(text, ascii, libraries),
    ...findCodes(text, ascii, CODES, libraries, columns),
    ...findHexGroups(text, HEX_GROUPS, libraries),
    ...findNumbers(text, NUMBERS, libraries, columns),
  ].sort((a, b) => a.start - b.start || b.end - a.end)

  const found: Found[] = []
  for (const next of all) if (next.start >= (found.at(-1)?.end ?? 0)) found.push(next)
  return shifted(found, skipped)
}
