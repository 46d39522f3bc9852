/** "a, b and c", or with `or`, "a, b or c". */
export function listInWords(items: string[], word: 'and' | 'or'): string {
  const type = word === 'and' ? 'conjunction' : 'disjunction'
  return new Intl.ListFormat('en-GB', { type }).format(items)
}
