function upToLastWord(path: string): string {
  let end = path.length
  while (end > 0 && !/\w/.test(path[end - 1]!)) end--
  return path.slice(0, end)
}

/** `@path`, `@"a path"` and `@a\ path`, each also without a `#fragment` or the punctuation after it. */
export function mentionedPaths(prompt: string): string[] {
  const found = prompt.matchAll(/(?<![\w@])@(?:"([^"\n]{1,4096})"|((?:\\ |\S){1,4096}))/g)
  const mentions = Array.from(found, (match) => match[1] ?? match[2]!.replaceAll('\\ ', ' '))
  const readings = mentions.flatMap((path) =>
    [path, path.split(/[#,;()[\]{}]/)[0]!].flatMap((cut) => [cut, upToLastWord(cut)]),
  )
  // "@", "@/" and "@..." are talk about the sign, not paths.
  return [...new Set(readings)].filter(
    (path) => /[\w\x80-\uffff]/.test(path) || path === '.' || path === './',
  )
}
