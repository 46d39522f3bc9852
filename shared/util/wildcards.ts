/** In `pattern`, a `*` stands for any text. */
export function matchesPattern(pattern: string, name: string): boolean {
  if (!pattern.includes('*')) return name === pattern
  const [first = '', ...middle] = pattern.split('*')
  const last = middle.pop()!
  let at = first.length
  for (const part of middle) {
    at = name.indexOf(part, at)
    if (at === -1) return false
    at += part.length
  }
  return name.startsWith(first) && name.endsWith(last) && at <= name.length - last.length
}
