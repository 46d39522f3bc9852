import { passesLuhn, weightedSum } from '#shared/detection/checksums'
import type { ShapeRule } from '../rule'

export const NHS: ShapeRule = {
  type: 'nhs_number',
  size: [10, 10],
  shape: /^\d{3}([ -]?)\d{3}\1\d{4}$/,
  context: /\bnhs|national health|\bpatient (?:n[ou]|id)/g,
  judge({ digits }, named) {
    const passes = weightedSum(digits, [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]) % 11 === 0
    return named && passes && !/^(\d)\1+$/.test(digits) ? 'high' : undefined
  },
  examples: {
    yes: ['NHS number «943 476{} 5919»', 'nhsNumber: «943{}4765919»'],
    no: ['NHS number 943{}4765918', 'size 943{}4765919'],
  },
}

/** An NPI's check digit is that of a card number with this issuer prefix. */
const NPI_PREFIX = '80840'

export const NPI: ShapeRule = {
  type: 'npi_number',
  size: [10, 10],
  shape: /^[12]\d{9}$/,
  context: /\bnpi\b|\bprovider (?:id|n[ou])|national provider|prescriber/g,
  judge: ({ digits }, named) => (named && passesLuhn(NPI_PREFIX + digits) ? 'high' : undefined),
  examples: { yes: ['NPI «1234{}567893»'], no: ['NPI 1234{}567894', 'time 1234{}567893'] },
}

export const DEA: ShapeRule = {
  type: 'dea_number',
  size: [9, 9],
  shape: /[A-HJ-MPRSTUX][A-Z9]\d{7}/y,
  context: /\bdea\b|prescri|pharmac/g,
  judge(candidate, named) {
    const digits = candidate.value.slice(2)
    if (weightedSum(digits, [1, 2, 1, 2, 1, 2]) % 10 !== Number(digits[6])) return undefined
    return named ? 'high' : candidate.inProse ? 'low' : undefined
  },
  examples: { yes: ['DEA «AB12{}34563»'], no: ['DEA AB12{}34564', 'id=AB12{}34563'] },
}

/** An MBI leaves out the letters that look like digits. */
const LETTER = '[AC-HJKMNPQRT-Y]'
const EITHER = '[AC-HJKMNPQRT-Y\\d]'

export const MBI: ShapeRule = {
  type: 'us_mbi',
  size: [4, 11],
  gate: /[1-9][A-Z][A-Z\d]\d/y,
  shape: new RegExp(
    `[1-9]${LETTER}${EITHER}\\d([ -]?)${LETTER}${EITHER}\\d\\1${LETTER}{2}\\d\\d\\b`,
    'y',
  ),
  context: /\bmbi\b|medicare|beneficiary/g,
  judge: ({ value }, named) => (named ? 'high' : /[G-Y]/.test(value) ? 'medium' : undefined),
  examples: {
    yes: ['Medicare «1EG4{}-TE5-MK73»', 'It is «1EG4{}TE5MK73».'],
    no: ['Medicare 1SG4{}-TE5-MK73', '1EA4CE5DA73'],
  },
}
