import type { Stream, Streams } from '../store/streams'
import { carryOverEdit, commonPrefix } from './align'
import { rotationOf } from './rotation'

export interface Candidate {
  path: string
  /** The stream that this path held when it was last read. */
  previousId: number | undefined
  /** It has just left `path`, so it may be among the older generations already. */
  hasLeft: boolean
  /** The marks of its first lines, or of all of them. */
  readMarks(extent: 'first' | 'all'): Promise<Float64Array>
}

/** After a rotation, even an identical first line belongs to a new log. */
function isOtherGeneration(stream: Stream, path: string): boolean {
  if (stream.rotatedFrom === path) return true
  const rotation = rotationOf(path)
  if (!rotation?.isCertain || stream.rotatedFrom !== rotation.live) return false
  return stream.rotatedAs !== null && stream.rotatedAs !== rotation.archive
}

function compare(streams: Streams, { id }: Stream, marks: Float64Array) {
  const stream = streams.get(id)
  const known = streams.marks(id, 0, stream.length)
  const shared = commonPrefix(marks, known)
  return {
    stream,
    known,
    shared,
    holdsFile: shared === marks.length,
    isInFile: shared === known.length,
  }
}
type Comparison = ReturnType<typeof compare>

function isPossible(
  { stream, holdsFile, isInFile }: Comparison,
  { path, hasLeft }: Candidate,
): boolean {
  if (hasLeft && holdsFile) return true
  const wasCopiedAndTruncated = stream.hasNumberedCopy && stream.origin === path && !isInFile
  return !wasCopiedAndTruncated && !isOtherGeneration(stream, path)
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

  const marks = await file.readMarks('all')
  const fits = ({ holdsFile, isInFile }: Comparison) => holdsFile || isInFile
  // Between equals, a rotated file is the older stream and a live one the newer.
  const direction = rotationOf(file.path) ? 1 : -1
  const [best] = seen
    .map((stream) => compare(streams, stream, marks))
    .filter((comparison) => isPossible(comparison, file))
    .sort(
      (a, b) =>
        b.shared - a.shared || +fits(b) - +fits(a) || direction * (a.stream.id - b.stream.id),
    )

  const shared = best?.shared ?? 0
  const carried = marks.slice().fill(0, shared)
  const previous =
    previousId === undefined ? undefined : compare(streams, streams.get(previousId), marks)
  if (previous && isPossible(previous, file)) carryOverEdit(marks, previous.known, carried)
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
  const [head] = await file.readMarks('first')
  if (head === undefined) return null
  let id: number | null = null
  while (id === null) id = await tryToIdentify(streams, file, head)

  const rotation = rotationOf(file.path)
  if (rotation?.isCertain) streams.markRotated(id, rotation.live, rotation.archive)
  else if (rotation?.live === streams.get(id).origin) streams.markCopied(id)
  return id
}
