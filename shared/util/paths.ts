/** Whether `path` is `folder` or lies under it. Both are absolute and normalised. */
export function isInside(path: string, folder: string): boolean {
  const base = folder.replace(/[\\/]+$/, '')
  return path.startsWith(base) && /^(?:$|[\\/])/.test(path.slice(base.length))
}

export function lastPathPart(path: string): string {
  return path.split(/[\\/]/).findLast((part) => part !== '') ?? path
}

/** Whether a path as it was typed can only mean a folder. */
export const namesFolder = (typed: string) => /[\\/]\.?\s*$/.test(typed)
