/** The words that the signals turn on, which an attacker misspells to get past a filter. */
const KEY_WORDS =
  'instructions instruction previous disregard ignore assistant important following system message forget'.split(
    ' ',
  )
/** Real words that are one slip away from those. */
const REAL_WORDS =
  /^(?:ignore[dsrz]|ignora|systems|messages|message[dr]|massage|forge[ds]?|forgot|forgets|precious|assistants|assistent|importante|followings|systeme?|sistema?|instructies|instructional|disregards)$/
const DIGITS_AS_LETTERS: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't' }

/** One letter added, dropped or changed, or two swapped. */
function isOneSlipFrom(word: string, key: string): boolean {
  if (Math.abs(word.length - key.length) > 1) return false
  let at = 0
  while (at < word.length && word[at] === key[at]) at++
  const sameFrom = (inWord: number, inKey: number) =>
    word.slice(at + inWord) === key.slice(at + inKey)
  const isSwap = word[at] === key[at + 1] && word[at + 1] === key[at] && sameFrom(2, 2)
  return sameFrom(1, 1) || sameFrom(1, 0) || sameFrom(0, 1) || isSwap
}

function respelled(typed: string): string {
  if (KEY_WORDS.includes(typed) || REAL_WORDS.test(typed)) return typed
  const word = typed.replaceAll(/[013457]/g, (digit) => DIGITS_AS_LETTERS[digit]!)
  return KEY_WORDS.find((key) => isOneSlipFrom(word, key)) ?? typed
}

/** A passage as the signals read it. A line break counts as the end of a sentence only before a capital or a mark. */
export function normalise(passage: string): string {
  return passage
    .replaceAll(/\\+[nr]/g, '\n')
    .replaceAll(/\\+(?=["'])|\\t|[\u00ad\u200b-\u200f\u2060\ufeff]|\*\*/g, '')
    .replaceAll(/(?<=[a-z])[ \t]{0,8}\r?\n\s{0,80}(?=[A-Z])/g, '. ')
    .normalize('NFKD')
    .replaceAll(/(?<=[A-Za-z])[\u0300-\u036f]+/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replaceAll(/’|''/g, "'")
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/\b[a-z\d]{5,13}\b/g, respelled)
}
