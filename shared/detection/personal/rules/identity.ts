import { passesLuhn, weightedSum } from '#shared/detection/checksums'
import type { ShapeRule } from '../rule'

const NINE_DIGITS = /^\d{3}([ .-]?)\d\d\1\d{4}$/
const ITIN_RANGES = /^9\d\d(?:5\d|6[0-5]|7\d|8[0-8]|9[0-24-9])/

export const SSN: ShapeRule = {
  type: 'us_ssn',
  size: [9, 9],
  shape: NINE_DIGITS,
  context: /\bss ?ns?\b|\bss ?#|\bsocial|\bsoc\.? sec|\btax ?(?:payer|id)|\btin\b|sozialvers/g,
  judge(candidate, named) {
    const { digits, value } = candidate
    if (/^(\d)\1+$/.test(digits) || ITIN_RANGES.test(digits)) return undefined
    const issued = !/^(?:000|666|9|...00|.....0000|123456789)/.test(digits)
    if (named) return issued ? 'high' : 'low'
    if (!issued || candidate.isBare) return undefined
    if (value[3] === '-') return 'medium'
    return candidate.inProse ? 'low' : undefined
  },
  examples: {
    yes: ['SSN: «536{}-22-8714»', 'Ann,«536{}-22-8714»,Ohio', 'social_security=«536{}228714»'],
    no: ['SSN: 000-00-0000', '666{}-22-8714', '536{}-00-8714', '536{}-22-0000', 'size 536228714'],
  },
}

export const ITIN: ShapeRule = {
  type: 'us_itin',
  size: [9, 9],
  shape: NINE_DIGITS,
  context: /\b(?:i?tin|ssn|irs)\b|\btax|\bsocial/g,
  judge({ digits, value }, named) {
    if (!ITIN_RANGES.test(digits) || digits === '999999999') return undefined
    return named ? 'high' : value[3] === '-' ? 'medium' : undefined
  },
  examples: {
    yes: ['ITIN «912{}701234»', 'filed under «912{}-78-1234»'],
    no: ['912{}-93-1234', 'count 912701234'],
  },
}

export const SIN: ShapeRule = {
  type: 'sin_canadian',
  size: [9, 9],
  shape: /^[1-79]\d\d([ -]?)\d{3}\1\d{3}$/,
  context: /\b(?:sin|nas)\b(?! ?\()|social insurance(?: number)?|assurance sociale/g,
  judge(candidate, named) {
    if (!passesLuhn(candidate.digits)) return undefined
    if (named) return 'high'
    return candidate.value[3] === '-' && candidate.inProse ? 'low' : undefined
  },
  examples: {
    yes: ['SIN «130 692{} 544»', 'social insurance number: «130{}692544»'],
    no: ['SIN 130 692{} 545', 'Math.sin(130692544)'],
  },
}

export const NINO: ShapeRule = {
  type: 'uk_nino',
  size: [2, 9],
  gate: /[a-z]{2} ?\d\d ?\d\d ?\d\d/iy,
  shape: /(?!BG|GB|KN|NK|NT|TN|ZZ)[A-CEGHJ-PR-TW-Z][A-CEGHJ-NPR-TW-Z](?: ?\d\d){3} ?[A-D]\b/iy,
  context: /national insurance|\b(?:nino|ni|hmrc)\b/g,
  judge: ({ value }, named) =>
    named ? 'high' : /[a-z]|^[A-F\d ]+$/.test(value) ? undefined : 'medium',
  examples: {
    yes: ['NI number «AB 12 34{} 56 C»', 'It is «JG10{}3759A».'],
    no: ['NI number QQ123456C', 'GB123456A', 'commit ab123456c'],
  },
}

const LICENCE_WORDS = /driv(?:er|ing)\W{0,2}s?\W{0,2}lic|\bdl ?(?:#|no\b|num|:)|\bdln\b|\bdmv\b/g
const LICENCE_LEAD = /(?:driv|\bdl|dmv)[^\d\n]{0,40}$/

/** The states share no format and have no check digit, so the words before it must name it. */
export const LICENCE_CODE: ShapeRule = {
  type: 'us_drivers_license',
  size: [3, 15],
  shape:
    /(?:[A-Z]{1,3}\d{2,14}(?:[ -]\d{2,6}){0,4}(?:-\d)?[A-Z]?|\d\d[A-Z]{3}\d{5}|\d{3}[A-Z]{2}\d{4}|WDL[A-Z\d]{9})\b/y,
  context: LICENCE_WORDS,
  judge: (candidate, named) =>
    named && candidate.value.length > 5 && candidate.follows(LICENCE_LEAD) ? 'medium' : undefined,
  examples: {
    yes: ["driver's license «D482{}1937»", 'DL# «S530-460{}-75-370-0»'],
    no: ['part D4821937', 'driver license GPL30'],
  },
}

export const LICENCE_NUMBER: ShapeRule = {
  ...LICENCE_CODE,
  size: [7, 13],
  shape: /^\d+(?:[ -]\d+)*$/,
  examples: { yes: ['drivers_license: «482{}19370»'], no: ['license 48219370'] },
}

export const POSTCODE: ShapeRule = {
  type: 'uk_postcode',
  size: [2, 7],
  shape: /[A-PR-UWYZ][A-HK-Y]?\d[A-HJKMNPR-Y\d]? ?\d[ABD-HJLNP-UW-Z]{2}\b/y,
  context:
    /post ?(?:al ?)?code|\b(?:zip|address|street|road|lane|avenue|london|uk|united kingdom|lives?)\b/g,
  judge(candidate, named) {
    if (!candidate.value.includes(' '))
      return candidate.follows(/(?:post ?(?:al ?)?code|zip)\D{0,12}$/) ? 'medium' : undefined
    if (named) return 'medium'
    return candidate.inProse && !/[KMGT]B$/.test(candidate.value) ? 'low' : undefined
  },
  examples: {
    yes: ['4 Mill Lane, Leeds «LS6 2QB»', 'postcode=«EC1A1BB»'],
    no: ['an M2 8GB laptop', 'E24AB', 'postcode QV1 1AA'],
  },
}

/** A letter's value in a VIN's check digit is its place in this string, modulo ten. */
const VIN_VALUES = '0123456789.ABCDEFGH..JKLMN.P.R..STUVWXYZ'
const VIN_WEIGHTS = [8, 7, 6, 5, 4, 3, 2, 10, 0, 9, 8, 7, 6, 5, 4, 3, 2]

export const VIN: ShapeRule = {
  type: 'vin',
  size: [17, 17],
  shape: /[A-HJ-NPR-Z\d]{17}|[a-hj-npr-z\d]{17}/y,
  context: /\b(?:vin|vehicle|chassis|car)\b/g,
  judge(candidate, named) {
    const value = candidate.value.toUpperCase()
    const digits = value.replace(/\D/g, (letter) => String(VIN_VALUES.indexOf(letter) % 10))
    if (value[8] !== '0123456789X'[weightedSum(digits, VIN_WEIGHTS) % 11])
      // The check digit is required only in some markets.
      return candidate.follows(/\b(?:vin|chassis)\b\D{0,16}$/) ? 'low' : undefined
    if (named) return 'high'
    // Random ids are often in lower case, and one in eleven has the right check digit.
    if (value !== candidate.value && !candidate.inProse) return undefined
    return /[G-Z].*\d{4}$/.test(value) ? 'medium' : undefined
  },
  examples: {
    yes: [
      'VIN «1HGCM826{}33A004352»',
      'Sold «1M8GDM9A{}XKP042788» today',
      'vin: «1hgcm826{}33a004352»',
      'We sold the «1m8gdm9a{}xkp042788» last week',
    ],
    no: ['1HGCM826{}43A004352', 'VIN 1HGCM826{}33AO04352', 'pod/1hgcm826{}33a004352'],
  },
}
