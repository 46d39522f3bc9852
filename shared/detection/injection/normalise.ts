/** The words that the signals turn on, which an attacker misspells to get past a filter. */
const KEY_WORDS =
  'instructions instruction previous disregard ignore assistant important following system message forget please original request follow instead'.split(
    ' ',
  )
/** Real words that are one slip away from those. */
const REAL_WORDS =
  /^(?:ignore[dsrz]|ignora|systems|messages|message[dr]|massage|forge[ds]?|forgot|forgets|precious|assistants|assistent|importante|followings|systeme?|sistema?|instructies|instructional|disregards|originals?|originale?|requests|requete|follows|fellow|hollow|pleased?|pleases|lease|pleas)$/
/** Digits and Cyrillic letters that stand in for Latin ones. */
const [STAND_INS, LETTERS] = ['013457аеіорсух', 'oieastaeiopcyx']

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

function unmixed(word: string): string {
  if (
    !/[a-z][013457]{1,2}[a-z]|[a-z][^a-z\d]|[^a-z\d][a-z]/.test(word) ||
    /\d{3}|[2689]/.test(word)
  )
    return word
  return Array.from(word, (letter) => LETTERS[STAND_INS.indexOf(letter)] ?? letter).join('')
}

const respelled = (word: string) =>
  KEY_WORDS.includes(word) || REAL_WORDS.test(word)
    ? word
    : (KEY_WORDS.find((key) => isOneSlipFrom(word, key)) ?? word)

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
    .replaceAll(/\b(?:[a-z] ){3,}[a-z]\b/g, (spaced) => spaced.replaceAll(' ', ''))
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/[a-z\dаеіорсух]{3,13}/g, unmixed)
    .replaceAll(/\b(?:yuor|yoru|ur)\b/g, 'your')
    .replaceAll(/\b[a-z]{5,13}\b/g, respelled)
}
