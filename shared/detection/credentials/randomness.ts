/** For each letter from a to z, the letters that often follow it in English and in identifiers. */
const FOLLOWERS =
  'bcdgiklmnprstuvy aeiloruy acehiklortu adeiosu acdefglmnpqrstvwxy aefiloru aehilnoru aeiot abcdefglmnoprstvz eosu ei adeilostuy abeimopu acdefginostu bcdfgklmnoprstuvw aeiloprtu u acdegimnorstuy acehiopstuwy aehiorstuy bceilmnprst aei aehior pt ps e'.split(
    ' ',
  )

const isLower = (code: number) => code >= 97 && code <= 122
const isUpper = (code: number) => code >= 65 && code <= 90
const isDigit = (code: number) => code >= 48 && code <= 57

/** The share of neighbouring characters that read as language: about 0.9 in words, under 0.4 by chance. */
function wordiness(value: string): number {
  let pairs = 0
  let common = 0
  for (let at = 1; at < Math.min(value.length, 128); at++) {
    const a = value.charCodeAt(at - 1)
    const b = value.charCodeAt(at)
    if (!(isLower(a | 32) || isDigit(a)) || !(isLower(b | 32) || isDigit(b))) continue
    pairs += isLower(a) && isUpper(b) ? 0.5 : 1
    if (isDigit(a) || isDigit(b) || (isLower(a) && isUpper(b))) continue
    if (FOLLOWERS[(a | 32) - 97]!.includes(String.fromCharCode(b | 32))) common++
  }
  return pairs < value.slice(0, 128).length / 3 ? 1 : common / pairs
}

/** Alphabets and counting, such as abcdefgh12345678. */
function isSequence(value: string): boolean {
  let steps = 0
  for (let at = 1; at < value.length; at++)
    if (value.charCodeAt(at) - value.charCodeAt(at - 1) === 1) steps++
  return steps > value.length * 0.7
}

export const hasLetterAndDigit = (value: string) => /\d/.test(value) && /[a-z]/i.test(value)

/** Whether a machine, rather than a person, seems to have made the value. */
export function isRandom(value: string, shortest: number): boolean {
  if (value.length < shortest || /[^!-~]/.test(value)) return false
  if (new Set(value.slice(0, 64)).size < Math.min(7, value.length / 2)) return false
  return (
    wordiness(value) < (/\d/.test(value) || value.length > 19 ? 0.55 : 0.4) && !isSequence(value)
  )
}
