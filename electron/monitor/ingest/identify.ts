import type { Stream, Streams } from '../db/streams'
import { carryOverEdit, commonPrefix } from './align'
import { rotationOf } from './rotation'

export interface Candidate {
  path: string
  /** The stream that this path held when it was last read. */
  previousId: number | undefined
  /** It has just left `path`, so it may be among the older generations already. */
  hasLeft: boolean
  /** The marks of its lines, a batch at a time. */
  readMarks(): AsyncIterable<Float64Array>
}

/** After a rotation, even an identical first line belongs to a new log. */
function isOtherGeneration(stream: Stream, path: string): boolean {
  if (stream.rotatedFrom === path) return true
  const rotation = rotationOf(path)
  if (!rotation?.isCertain || stream.rotatedFrom !== rotation.live) return false
  return stream.rotatedAs !== null && stream.rotatedAs !== rotation.archive
}

interface Comparison {
  stream: Stream
  /** How many lines the file and the stream begin with alike. */
  shared: number
  holdsFile: boolean
  isInFile: boolean
}

const fits = ({ holdsFile, isInFile }: Comparison) => holdsFile || isInFile

/** In constant memory, and reading no further than some stream matches. */
async function compare(
  streams: Streams,
  ids: number[],
  batches: AsyncIterable<Float64Array> | Float64Array[],
): Promise<Comparison[]> {
  const matches = ids.map((id) => ({ stream: streams.get(id), shared: 0 }))
  let read = 0
  for await (const marks of batches) {
    for (const match of matches.filter(({ shared }) => shared === read)) {
      const end = Math.min(read + marks.length, match.stream.length)
      match.shared += commonPrefix(marks, streams.marks(match.stream.id, read, end))
    }
    read += marks.length
    if (matches.every(({ shared }) => shared < read)) break
  }
  return matches.map(({ stream, shared }) => ({
    stream,
    shared,
    holdsFile: shared === read,
    isInFile: shared === stream.length,
  }))
}

function isPossible(
  { stream, holdsFile, isInFile }: Comparison,
  { path, hasLeft }: Candidate,
): boolean {
  if (hasLeft && holdsFile) return true
  const wasCopiedAndTruncated = stream.hasNumberedCopy && stream.origin === path && !isInFile
  return !wasCopiedAndTruncated && !isOtherGeneration(stream, path)
}

function joined(batches: Float64Array[]): Float64Array {
  const marks = new Float64Array(batches.reduce((sum, { length }) => sum + length, 0))
  let at = 0
  for (const batch of batches) {
    marks.set(batch, at)
    at += batch.length
  }
  return marks
}

async function firstMark(file: Candidate): Promise<number | undefined> {
  for await (const marks of file.readMarks()) if (marks.length > 0) return marks[0]
  return undefined
}

async function tryToIdentify(
  streams: Streams,
  file: Candidate,
  head: number,
): Promise<number | null> {
  const seen = streams.startingWith(head)
  // Numbered generations take over each other's names, which is no edit.
  const previousId = rotationOf(file.path) ? undefined : file.previousId
  if (seen.length === 0 && previousId === undefined) return streams.start(head, file.path, seen)

  const ids = [...seen.map(({ id }) => id), ...(previousId === undefined ? [] : [previousId])]
  // Between equals, a rotated file is the older stream and a live one the newer.
  const direction = rotationOf(file.path) ? 1 : -1
  const rank = (comparisons: Comparison[]) => ({
    best: comparisons
      .slice(0, seen.length)
      .filter((comparison) => isPossible(comparison, file))
      .sort(
        (a, b) =>
          b.shared - a.shared || +fits(b) - +fits(a) || direction * (a.stream.id - b.stream.id),
      )[0],
    edited: comparisons.slice(seen.length).find((old) => isPossible(old, file) && !fits(old)),
  })

  let { best, edited } = rank(await compare(streams, ids, file.readMarks()))
  if (!edited && !best) return streams.start(head, file.path, seen)
  if (!edited && best && fits(best)) return best.stream.id

  // Only a file that parts from what is stored is held whole. It may have changed since the first look.
  const batches: Float64Array[] = []
  for await (const marks of file.readMarks()) batches.push(marks)
  ;({ best, edited } = rank(await compare(streams, ids, batches)))
  const marks = joined(batches.splice(0))
  const shared = best?.shared ?? 0
  const carried = marks.slice().fill(0, shared)
  if (edited)
    carryOverEdit(marks, streams.marks(edited.stream.id, 0, edited.stream.length), carried)
  const carriedLength = carried.findLastIndex((mark) => mark !== 0) + 1
  if (best && fits(best) && carriedLength === shared) return best.stream.id
  return streams.start(
    head,
    file.path,
    seen,
    carriedLength ? carried.subarray(0, carriedLength) : undefined,
  )
}

/**
 * Decides by content which stream a file is: one that it continues or copies, or a new one that
 * knows which of its lines are stored already. Null while the file has no complete line.
 */
export async function identify(streams: Streams, file: Candidate): Promise<number | null> {
  const head = await firstMark(file)
  if (head === undefined) return null
  let id: number | null = null
  while (id === null) id = await tryToIdentify(streams, file, head)

  const rotation = rotationOf(file.path)
  if (rotation?.isCertain) streams.markRotated(id, rotation.live, rotation.archive)
  else if (rotation?.live === streams.get(id).origin) streams.markCopied(id)
  return id
}
