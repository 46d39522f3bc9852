import { passesAba, passesMod97 } from '#shared/detection/checksums'
import type { ShapeRule } from '../rule'

const COUNTRIES_BY_LENGTH = {
  15: 'NO',
  16: 'BE',
  18: 'DK FI FK FO GL NL SD',
  19: 'MK SI',
  20: 'AT BA EE KZ LT LU MN XK',
  21: 'CH HR LI LV',
  22: 'BG BH CR DE GB GE IE ME RS VA',
  23: 'AE GI IL IQ OM SO TL',
  24: 'AD CZ ES MD PK RO SA SE SK TN VG',
  25: 'AO CV LY MZ PT ST',
  26: 'DZ IR IS TR',
  27: 'BI CM DJ FR GR IT MC MG MR SM',
  28: 'AL AZ BY CI CY DO GT HN HU LB MA NI PL SN SV',
  29: 'BR EG PS QA UA',
  30: 'JO KW MU YE',
  31: 'MT SC',
  32: 'LC',
  33: 'RU',
}

/** An IBAN ends where its country's length says, even if a short word follows its last group. */
const COUNTRY_SHAPES = Object.entries(COUNTRIES_BY_LENGTH).map(
  ([length, countries]) =>
    `(?:${countries.replaceAll(' ', '|')})\\d\\d(?:[ \\u00a0-]?[A-Z\\d]){${Number(length) - 4}}`,
)

export const IBAN: ShapeRule = {
  type: 'iban',
  oftenIllustrates: true,
  size: [4, 33],
  gate: /[a-z]{2}\d\d(?:[ \u00a0-]?[a-z\d]){11}/iy,
  shape: new RegExp(`(?:${COUNTRY_SHAPES.join('|')})\\b`, 'iy'),
  context: /iban|\b(?:account|bank|transfer|konto|compte|cuenta|conto|rekening)/g,
  judge(candidate, named) {
    const { value, digits } = candidate
    if (digits.length < 8 || /^..\d\d[0 ]+$/.test(value)) return undefined
    if (!named && /^[\da-f-]+$/.test(value)) return undefined
    if (passesMod97(value)) return 'high'
    return named || (candidate.inProse && /^[A-Z]/.test(value)) ? 'low' : undefined
  },
  examples: {
    yes: [
      'Send it to «DE89{}370400440532013000».',
      '«GB82 WEST{} 1234 5698 7654 32» is mine',
      'to «be68 5390{} 0754 7034» from me',
      'iban=«NO93{}86011117947»',
      '«FR14-2004{}-1010-0505-0001-3M02-606»',
    ],
    no: ['DE88{}370400440532013000', 'DE89{}3704004405320130001', 'ZZ89{}370400440532013000'],
  },
}

export const ABA_ROUTING: ShapeRule = {
  type: 'aba_routing',
  size: [9, 9],
  shape: /^(?:0\d|1[0-2]|2[1-9]|3[0-2]|6[1-9]|7[0-2]|80)\d\d([ -]?)\d{4}\1\d$/,
  context: /routing|\b(?:aba|rtn|ach|transit|wire|bank)\b/g,
  judge: ({ digits }, named) =>
    named && passesAba(digits) && Number(digits) > 0 ? 'high' : undefined,
  examples: {
    yes: ['routing number «021000021»', 'ABA: «0110-0001-5»'],
    no: ['routing number 021000022', 'order 021000021', 'routing 000000000'],
  },
}
