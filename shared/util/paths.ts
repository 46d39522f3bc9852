import { fieldAt } from './records'

const system = fieldAt(Reflect.get(globalThis, 'process'), 'platform')

/** The form in which paths are compared. The usual file systems of Windows and macOS ignore case. */
export const comparable =
  system === 'win32' || system === 'darwin'
    ? (path: string) => path.toLowerCase()
    : (path: string) => path

/** Whether `path` is `folder` or lies under it. Both are absolute and normalised. */
export function isInside(path: string, folder: string): boolean {
  const base = folder.replace(/[\\/]+$/, '')
  return (
    comparable(path).startsWith(comparable(base)) && /^(?:$|[\\/])/.test(path.slice(base.length))
  )
}

export function lastPathPart(path: string): string {
  return path.split(/[\\/]/).findLast((part) => part !== '') ?? path
}

/** Whether a path as it was typed can only mean a folder. */
export const namesFolder = (typed: string) => /[\\/]\.?\s*$/.test(typed)
