import type { Confidence } from '#shared/detection/model'
import type { Candidate } from '../candidate'
import { plainPunctuation } from '../characters'
import type { ShapeRule } from '../rule'

/** A label that says "phone number" and nothing else. */
const LABEL =
  /(?:phone|\bt[eé]l[eé]?(?:f\S*)?\b|\b(?:mobile?|(?:cell|ph|mob)(?=[ .]?[:#]| n[ou]| is\b|"| \W?$)|fax|msisdn|whats ?app|handy|m[oó]vil|celular|cellulare|portable|hotline|landline)\b|\bcontact n[ou]|\b(?:my|his|her|your|our|their) number|\b(?:call|text|reach|ring|contact) (?:me|us|him|her|them)\b|тел|電話|电话|전화)[^\d\n{};]{0,28}\s{0,12}$/
const OTHER_LABEL =
  /\b(?:id|order|invoice|account|isbn|issn|ref|reference|serial|version|tracking|ticket|zip|code|port|pid|lines?|(?:re)?size|bytes|total|amount|time|timestamp|date|sku|passport|licen[sc]e|policy|range|ein|imei)\b(?: (?:number|no|is|of|was))*\W{0,5}$/
/** A unit, or the month that follows a size in a listing of files. */
const QUANTITY =
  /^ (?:(?:bytes|[mnµ]s|[kKMG]i?B|px|rows|lines|tokens|items)\b|[A-Z][a-z]{2} [ \d]\d )/
const NORTH_AMERICAN = /^(?:(?:00)?1[ .-]?)?(?:\(\d{3}\)[ -]?\d{3}[ .-]?|\d{3}([.-])\d{3}\1)\d{4}$/
const ASSIGNABLE = /[2-9]\d\d[2-9]\d{6}$/
/** A trunk prefix or a bracketed area code, then groups. */
const NATIONAL = /^(?:0\d{1,4}|(?:[78] ?)?\(\d{1,5}\)|\(0 ?\d{1,4}\))(?:[ ./-]{0,3}\d{2,8}){1,5}$/
/** Fractions, thousands, ranges of years, dates, ZIP+4 codes, addresses and versions. */
const OTHER_NUMBER =
  /^(?:\+?\d+\.\d+|[1-9]\d{0,2}(?:[. ]\d{3})*[. ]000|(?:19|20)\d\d ?[-/ ] ?(?:19|20)\d\d|\d\d?([-./])\d\d?\1\d\d(?: \d+)?|20\d\d[01]\d[0-3]\d[-. ]\d+|\d{5}-\d{4}|\d{3}-\d\d-\d{4}|\d{1,3}(?:\.\d{1,3}){3})$|^\d+\.\d(?:\D|$)|\.\d+[ /]\d+\./

function international(candidate: Candidate, number: string, named: boolean) {
  if (number.replace(/\D/g, '').length < 8 || /^\(?\+0/.test(number)) return undefined
  if (named) return 'high'
  const grouped = /\d\D+\d/.test(number)
  if (/[\d)\]] ?$/.test(candidate.before(2)) && !grouped) return undefined
  const fit = candidate.libraries.phones().planFit(`+${number.replace(/\(0\)|\D/g, '')}`)
  if (fit === 'valid') return grouped ? 'high' : 'medium'
  if (fit && grouped) return 'medium'
  return candidate.inProse || candidate.isField || (grouped && !candidate.amongNumbers)
    ? 'low'
    : undefined
}

function national(candidate: Candidate, number: string, named: boolean): Confidence | undefined {
  const digits = number.replace(/\D/g, '')
  const extended = number.length < candidate.value.length
  if (NORTH_AMERICAN.test(number))
    return named ? 'high' : ASSIGNABLE.test(digits) || extended ? 'medium' : 'low'
  if (number === digits) {
    // Ten or thirteen digits from 1 are a timestamp.
    if (/^(?:1\d{9}|1\d{12}|(?:19|20)\d\d[01]\d[0-3]\d\d*)$/.test(digits)) return undefined
    if (digits.length > 12 || (extended && digits.length < 10)) return undefined
    if (extended) return 'low'
    const hasTrunk = /^0[1-9]\d{8,9}$/.test(digits)
    if (hasTrunk && candidate.isField) return 'low'
    return candidate.inProse && (hasTrunk || (named && digits.length > 7)) ? 'low' : undefined
  }
  if (digits.length > 8 && (NATIONAL.test(number) || /^00[1-9]/.test(number))) {
    if (named || (candidate.inProse && digits.length > 9)) return 'medium'
    if (candidate.inProse || candidate.isField) return 'low'
    // Bytes in a dump are pairs too.
    return /^\d\d(?: \d\d)+$/.test(number) || candidate.amongNumbers ? undefined : 'low'
  }
  if (digits.length > 13 || /(?:^|\D)\d\D+\d(?:\D|$)/.test(number)) return undefined
  if (named) return candidate.inProse || !candidate.amongNumbers ? 'low' : undefined
  const isRange = /^\d+ ?[-/] ?\d+$/.test(number)
  return !isRange && digits.length > 7 && (candidate.inProse || candidate.isField)
    ? 'low'
    : undefined
}

export const PHONE: ShapeRule = {
  type: 'phone_number',
  oftenIllustrates: true,
  size: [7, 15],
  shape: /^(?:[^()]*\([+\d -]{1,6}\))?[^()]*$/,
  context:
    /phone|\bt[eé]l[eé]?(?:f\S*)?\b|\b(?:mobile?|cell|fax|ph|mob|sms|msisdn|whats ?app|dial\w*|call(?:s|ed|ing)?|ring|reach\w*|contact\w*|text|messages?|answering|office|desk|home|handy|m[oó]vil|celular|cellulare|portable|hotline|landline|anruf\w*|appel\w*|llam\w+|chiam\w+)\b(?![.(]\w|\()|тел|電話|电话|전화/g,
  judge(candidate, named) {
    const number = plainPunctuation(candidate.value).replace(/,? ?[a-z#].*/i, '')
    const digits = number.replace(/\D/g, '')
    if (/^1?(\d)\1+$|^[01]?123456789?0?$/.test(digits)) return undefined
    // Most long numbers are sizes and ids, and end here before any large pattern is compiled.
    const hinted = named || candidate.before().includes('number')
    if (!hinted && candidate.isBare && digits[0] !== '0') return undefined
    // The years of a copyright, after a holder such as "Acme Mobile".
    if (/^(?:19|20)\d\d-20\d\d$/.test(number) && !/: ?$/.test(candidate.before(2))) return undefined
    // In a table by country, PH is the Philippines.
    if (/"[A-Z]{2}": ?"\d+",\s*"PH": ?"$/.test(candidate.before(40))) return undefined
    const labelled = hinted && candidate.follows(LABEL)
    if (/^\(?\+/.test(number))
      return /^\+\d+\.\d+$/.test(number) && !labelled
        ? undefined
        : international(candidate, number, named)
    if (candidate.follows(OTHER_LABEL) || QUANTITY.test(candidate.after(12))) return undefined
    if (labelled && !(candidate.isBare && /^1[5-9]\d{8}(?:\d{3})?$/.test(digits)))
      return NORTH_AMERICAN.test(number)
        ? 'high'
        : digits.length > 8 || !candidate.isBare
          ? 'medium'
          : 'low'
    return OTHER_NUMBER.test(number) ? undefined : national(candidate, number, named)
  },
  examples: {
    yes: [
      '«+44 20 7946{} 0958»',
      'Try «+49 (0)30 {}901820» today',
      '«+1415{}8672671»',
      'Ann,«(415) 867{}-2671»,Ohio',
      '«001-415-867{}-2671x204»',
      'It is «415.867{}.2671 ext. 12».',
      'Tél. : «01 42 68{} 53 00»',
      'She left «020 7946{} 0958» with us',
      '{"mobilePhone": "«98765{}43210»"}',
      '«416 60 {}039» office\nLeeds',
      'Call me on «467 {}3395»',
      '«(02) 9876{} 5432»-Office',
    ],
    no: [
      'phone: 000-000-0000',
      '{"PG":"70123456","PH":"905{}1234567"}',
      '2010 Acme Mobile, Inc\n 2017-2022 Acme',
      'called at 1766671234',
      'Date: 2026-12-25 14:14:53 +0100',
      'Copyright 2015-2024 the authors',
      'order number 415-867-2671',
      'x = +1.2345678901',
      '-rw-r--r-- 1 root root 48213377 Dec 25 14:14 home.txt',
      'took 1 234 567 ms to call home',
      '20261225-1414 is the build',
      '--cellBorder:#80808059;',
      'the release 1.47.0 / 2021-04-01 of it',
      'last seen on 25 12 2026 14:14 by us',
      'see the lines 1200-1350 of it',
    ],
  },
}
