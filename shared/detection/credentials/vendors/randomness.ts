const WORD = /[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g

function isPronounceable(word: string): boolean {
  const vowels = word.replace(/[^aeiouy]/gi, '').length
  return vowels * 5 >= word.length && !/[^aeiouy]{5}|q[^u]/i.test(word)
}

/** Whether a machine drew these characters, as opposed to a person who joined words into a name. */
export function isRandom(text: string): boolean {
  const characters = text.replace(/[^A-Za-z0-9]/g, '')
  if (new Set(characters).size < 6) return false
  if (/^[0-9a-f]+$/i.test(characters)) return true
  const digitsInsideWords = text.match(/[A-Za-z]\d{1,9}(?=[A-Za-z])/g)?.length ?? 0
  if (digitsInsideWords >= 3) return true
  // These are 23% of the alphabet but about 3% of English.
  const rareLetters = characters.replace(/[^jqvwxz]/gi, '').length
  if (rareLetters * 7 >= characters.length) return true
  const isOneCase = /^[^a-z]+$|^[^A-Z]+$/.test(text)
  // In one case and with nothing between its words, only an unbroken run of letters can be read.
  if (isOneCase && text === characters) return /\d[a-z]/i.test(text) || !isPronounceable(text)
  const words = (text.match(WORD) ?? []).filter(isPronounceable)
  return words.join('').length < characters.length * (isOneCase ? 0.6 : 0.8)
}
