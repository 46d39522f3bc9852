const ASCII = /^[ -~]*$/

export function foldForSearch(text: string): string {
  // Sigma has two lower cases, and which one it gets depends on what follows.
  return ASCII.test(text)
    ? text.toLowerCase()
    : text.normalize('NFKC').toLowerCase().replaceAll('ς', 'σ')
}

/** Stored word lists were cut this way, so a change here needs a migration that drops them. */
export function searchWords(text: string): string[] {
  return foldForSearch(text).split(/\s+/).filter(Boolean)
}
