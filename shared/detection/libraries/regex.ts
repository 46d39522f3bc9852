import { RE2JS } from 're2js'

const MAX_KEPT = 500
const compiled = new Map<string, RE2JS>()

/** Where an RE2 pattern matches, from left to right. */
export function* spansOf(source: string, text: string): Generator<[start: number, end: number]> {
  if (compiled.size >= MAX_KEPT) compiled.clear()
  if (!compiled.has(source)) compiled.set(source, RE2JS.compile(source))
  const matcher = compiled.get(source)!.matcher(text)
  while (matcher.find()) yield [matcher.start(), matcher.end()]
}
