import { passesLuhn } from '#shared/detection/checksums'
import type { ShapeRule } from '../rule'

type Issuer = [brand: string, prefix: RegExp, lengths: number[]]

const LONG = [16, 17, 18, 19]

const ISSUERS: Issuer[] = [
  ['Visa', /^4/, [13, 16, 18, 19]],
  ['Mastercard', /^(?:5[1-5]|222[1-9]|22[3-9]|2[3-6]|27[01]|2720)/, [16]],
  ['American Express', /^3[47]/, [15]],
  ['Diners Club', /^(?:30[0-5]|3095|3[689])/, [14, 15, ...LONG]],
  ['Discover', /^(?:6011|64[4-9]|65)/, LONG],
  ['JCB', /^(?:35|3088|3096|3112|3158|3337)/, LONG],
  ['JCB, 15 digits', /^(?:1800|2131)/, [15]],
  ['UnionPay', /^(?:62|81)/, [14, 15, ...LONG]],
  ['Maestro', /^(?:50|5[6-9]|6|0604)/, [12, 13, 14, 15, ...LONG]],
  ['Mir and BORICA', /^220[0-5]/, LONG],
  ['RuPay', /^(?:60|8[12]|508)/, [16]],
  ['Troy, Humo, UzCard and Napas', /^(?:9792|9860|8600|9704)/, [16, 19]],
  ['UATP', /^1[0-3]/, [15]],
]

function isIssued(digits: string): boolean {
  return ISSUERS.some(
    ([, prefix, lengths]) => lengths.includes(digits.length) && prefix.test(digits),
  )
}

export const CARD: ShapeRule = {
  type: 'credit_card',
  oftenIllustrates: true,
  size: [12, 19],
  shape: /^(?:\d+|\d{4}([ .-])\d{4,6}(?:\1\d{3,6}){1,2}(?:\1\d{1,3})?)$/,
  context:
    /card|\b(?:cc|ccn|pan|visa|amex|american express|maestro|discover|diners|jcb|union ?pay|rupay|credit|debit|cv[vc]|pay(?:ment)?|charged?|billed|carte|tarjeta|cartão|carta)\b|karte|kaart|карт|カード|卡/g,
  judge(candidate, named) {
    const { digits, isBare } = candidate
    if (/^(\d)\1+$/.test(digits)) return undefined
    const passes = passesLuhn(digits)
    const issued = isIssued(digits)
    if (!passes || !issued) {
      if (named && candidate.follows(/(?:card|\bcc|karte|carte|tarjeta)\D{0,24}$/))
        return passes || digits.length > 13 ? 'low' : undefined
      return !isBare && digits.length === 16 && issued && candidate.inProse ? 'low' : undefined
    }
    if (named) return 'high'
    // A row of a table in hexadecimal.
    if (!isBare && /\b\d[\dA-F]{2}[A-F] $/.test(candidate.before(6))) return undefined
    // One number in ten passes Luhn, so the less it looks like a card, the more must speak for it.
    const usual = /^(?:[45]\d{15}|3[47]\d{13}|(?:2[2-7]|35|6[0245])\d{14}|3[068]\d{12})$/.test(
      digits,
    )
    if (!isBare) return usual ? 'high' : candidate.amongNumbers ? undefined : 'medium'
    // An operand, or a negative number.
    if (
      /(?:[\w)] ?[+*/<^&]|[\w)] [->]|[=(,] ?-) ?$/.test(candidate.before(4)) &&
      !candidate.inProse
    )
      return undefined
    if (candidate.follows(/(?:\bid|time|stamp|size|bytes|seed|hash|max|min|\bns)\W{0,4}$/))
      return undefined
    if (candidate.inProse) return usual ? 'medium' : 'low'
    if (candidate.amongNumbers && !/[A-Za-z]{2}/.test(candidate.before(24))) return undefined
    if (usual) return 'medium'
    return /[\w:]:$/.test(candidate.before(2)) ? undefined : 'low'
  },
  examples: {
    yes: [
      'card «4111{}111111111111»',
      '- **«4111{}111111111111»**',
      'Use «5555 5555{} 5555 4444» 12/29 123',
      'My card is «4111 1111{} 1111 1111» 124',
      'amex «3782-822463{}-10005».',
      '{"cardNumber":"«2223{}003122003222»"}',
      'It was «3056{}9309025904» all along',
      'Maestro «5018{}00000009»',
      'Visa «4222{}222222222»',
      'JCB «1800{}00000000002»',
      'UnionPay «6205 5000{} 0000 0000 004»',
      'Mir card «2200{}000000000004»',
    ],
    no: [
      'total 4111{}111111111112',
      'x = 0.4111{}111111111111',
      '[12, 4111{}111111111111, 7]',
      '84AF 527D 5555 5555{} 5555 4444',
      'at 1766671234567',
      'x = y * 4111{}111111111111',
      'card 0000 0000 0000 0000',
    ],
  },
}
