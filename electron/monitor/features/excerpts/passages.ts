import type { FoundCall, Passage } from '#shared/features/excerpts/api'
import { printable } from '#shared/util/printable'
import { isRecord } from '#shared/util/records'
import { isTooLongToMask, type ExcerptMask } from './mask'

export const SHOWN_LENGTH = { input: 20_000, prompt: 4000, result: 4000 }
/** How much of what precedes a finding is shown. It is short, so that the finding is in view. */
const LEAD_LENGTH = 300
const MAX_ARGUMENTS = 30

const TOO_LONG: Passage = { text: '', isCutBefore: false, isCutAfter: false, isTooLong: true }

const asText = (value: unknown) =>
  typeof value === 'string' ? value : JSON.stringify(value ?? null, null, 2)

/** Keeps line breaks and tabs, and spells out every other unseen character. */
const legible = (text: string) =>
  text.replaceAll('\r\n', '\n').replace(/[^\n\t]+/g, (run) => printable(run))

function cut(masked: string, length: number, mask: ExcerptMask): Passage {
  const focus = masked.length > length ? mask.focusIn(masked) : -1
  const lead = Math.max(0, focus - LEAD_LENGTH)
  const nextLine = masked.indexOf('\n', lead) + 1
  const start = lead > 0 && nextLine > 0 && nextLine <= focus ? nextLine : lead
  return {
    text: legible(masked.slice(start, start + length)),
    isCutBefore: start > 0,
    isCutAfter: start + length < masked.length,
    isTooLong: false,
  }
}

export function passageOf(text: string, length: number, mask: ExcerptMask): Passage {
  return isTooLongToMask(text) ? TOO_LONG : cut(asText(mask.masked(text)).trimEnd(), length, mask)
}

/** The arguments are masked together, since a name can be what gives its value away. */
export function argumentsOf(input: unknown, mask: ExcerptMask): FoundCall['input'] {
  if (isTooLongToMask(input)) return [{ ...TOO_LONG, name: null }]
  const masked = mask.masked(input)
  const named = isRecord(masked) ? Object.entries(masked) : []
  const parts =
    named.length > 0 && named.length <= MAX_ARGUMENTS ? named : [[null, masked] as const]
  return parts.map(([name, value]) => ({
    ...cut(asText(value), SHOWN_LENGTH.input, mask),
    name: name === null ? null : printable(name, 100),
  }))
}
