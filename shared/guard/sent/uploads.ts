import { reasonInPath } from '#shared/detection/leaks/harmless'
import { isChosenByPeople } from '#shared/detection/leaks/identity'
import type { LeakSearch } from '#shared/detection/leaks/search'
import type { Found } from '#shared/detection/model'
import type { GuardHost } from '../context'
import { isLiveCredential, strangersAmong } from './destinations'
import type { Filter, Receiver, Route } from './routes'

const MAX_FILES = 32
/** In characters, for one file and for all of a call's. */
const MAX_FILE_LENGTH = 1 << 20
const MAX_TOTAL_LENGTH = 4 << 20
/** Enough for a variable's name, and little enough for JSON that is all on one line. */
const LEAD_LENGTH = 60
const MAX_NESTED_LENGTH = 20_000

export interface UploadedFile {
  path: string
  text: string
  /** Each credential that leaves the file, with those who have no business getting it. */
  credentials: Map<Found, Receiver[]>
}

/** By indentation: whether a less indented line above the last one holds the word. */
function isNestedUnder(word: string, before: string): boolean {
  const indentOf = (line: string) => line.length - line.trimStart().length
  const [own = '', ...above] = before.slice(-MAX_NESTED_LENGTH).split('\n').reverse()
  let indent = indentOf(own)
  return above.some((line) => {
    if (line.trim() === '' || indentOf(line) >= indent) return false
    indent = indentOf(line)
    return line.toLowerCase().includes(word)
  })
}

function passes({ start, end }: Found, text: string, filters: Filter[]): boolean {
  const before = text.slice(Math.max(0, start - LEAD_LENGTH), start)
  const lead = (before.slice(before.lastIndexOf('\n') + 1) + text.slice(start, end)).toLowerCase()
  // A key of JSON or YAML takes along all that is nested under it.
  const picks = (word: string, { takesNested }: Filter) =>
    lead.includes(word) || (takesNested && isNestedUnder(word, text.slice(0, start)))
  return filters.every(
    (filter) => filter.words.some((word) => picks(word, filter)) !== filter.isInverted,
  )
}

/** Tests and examples are full of made-up passwords. A vendor's key is real wherever it stands. */
const isSample = ({ type }: Found, path: string, project: string | null) =>
  isChosenByPeople(type) && reasonInPath(path, project) !== null

/** Searches the files that the routes carry. */
export function searchUploads(
  routes: Route[],
  project: string | null,
  host: GuardHost,
  search: LeakSearch,
): UploadedFile[] {
  const files = new Map<string, UploadedFile & { values: Found[] }>()
  let room = MAX_TOTAL_LENGTH
  for (const { uploads, receivers } of routes) {
    for (const { path, filters } of uploads) {
      if (!files.has(path) && files.size < MAX_FILES && room > 0) {
        const text = host.readText(path)?.slice(0, Math.min(MAX_FILE_LENGTH, room))
        if (!text) continue
        room -= text.length
        const values = search
          .find(text)
          .filter((found) => isLiveCredential(found) && !isSample(found, path, project))
        files.set(path, { path, text, values, credentials: new Map() })
      }
      const file = files.get(path)
      if (!file) continue
      for (const found of file.values.filter((one) => passes(one, file.text, filters))) {
        const known = file.credentials.get(found) ?? []
        file.credentials.set(found, [...known, ...strangersAmong(receivers, found)])
      }
    }
  }
  return [...files.values()]
}
