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
  const words = (text.match(WORD) ?? []).filter(isPronounceable)
  const isJoined = text.split(/[-_./]/).length * 8 > text.length
  return words.join('').length < characters.length * (isJoined ? 0.5 : 0.8)
}
