const MAX_CACHED = 2048

/** Logs repeat the same few keys and labels, so each is worked out once. */
export function remembering(compute: (text: string) => string): (text: string) => string {
  let known = new Map<string, string>()
  return (text) => {
    if (text === '') return text
    let result = known.get(text)
    if (result === undefined) {
      result = compute(text)
      // After `clear`, V8 keeps every later table alive until the next full collection.
      if (known.size >= MAX_CACHED) known = new Map()
      if (text.length <= 256) known.set(text, result)
    }
    return result
  }
}
