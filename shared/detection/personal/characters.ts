export const isDigit = (code: number): boolean => code >= 48 && code <= 57

export const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122

export const isAlphanumeric = (code: number): boolean => isDigit(code) || isLetter(code)

/** Whether the character at a place is the letter of \n, \r or \t, as in JSON that is not decoded. */
export function isEscape(text: string, place: number): boolean {
  return text[place - 1] === '\\' && 'nrt'.includes(text.charAt(place))
}

/** Whether a letter, digit or underscore comes right before a place. */
export function followsWord(text: string, place: number): boolean {
  const code = text.charCodeAt(place - 1)
  return (isAlphanumeric(code) || code === 95) && !isEscape(text, place - 1)
}

/** With the spaces and dashes of typeset text made plain. */
export function plainPunctuation(text: string): string {
  return text.replace(/[\u00a0\u2010-\u2013]/g, (mark) => (mark === '\u00a0' ? ' ' : '-'))
}

/** For a word that is seldom there: a search forwards is many times quicker than one backwards. */
export const lastIndexIn = (text: string, word: string) =>
  text.includes(word) ? text.lastIndexOf(word) : -1
