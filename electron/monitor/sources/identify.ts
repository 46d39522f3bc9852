import type { Stream, Streams } from '../store/streams'
import { carryOverEdit, commonPrefix } from './align'
import { rotationOf } from './rotation'

export interface Candidate {
  path: string
  /** The stream that this path held when it was last read. */
  previousId: number | undefined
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

async function tryToIdentify(streams: Streams, file: Candidate, head: number): Promise<number | null> {
  const seen = streams.startingWith(head)
  const isPossible = (stream: Stream) => !isOtherGeneration(stream, file.path)
  const relatives = seen.filter(isPossible)
  const previous = file.previousId === undefined ? undefined : streams.get(file.previousId)
  // Numbered generations take over each other's names, which is no edit.
  const edited = previous && isPossible(previous) && !rotationOf(file.path) ? previous : undefined
  if (relatives.length === 0 && !edited) return streams.start(head, file.path, seen)

  const marks = await file.readMarks('all')
  const marksOf = ({ id }: Stream) => streams.marks(id, 0, streams.get(id).length)
  const [best] = relatives
    .map((stream) => {
      const known = marksOf(stream)
      const shared = commonPrefix(marks, known)
      return { stream, shared, fits: shared === marks.length || shared === known.length }
    })
    .sort((a, b) => b.shared - a.shared || +b.fits - +a.fits || b.stream.id - a.stream.id)

  const shared = best?.shared ?? 0
  const carried = marks.slice().fill(0, shared)
  if (edited) carryOverEdit(marks, marksOf(edited), carried)
  const carriedLength = carried.findLastIndex((mark) => mark !== 0) + 1
  if (best?.fits && carriedLength === shared) return best.stream.id
  return streams.start(head, file.path, seen, carriedLength ? carried.subarray(0, carriedLength) : undefined)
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
  if (rotation && (rotation.isCertain || streams.get(id).origin === rotation.live)) {
    streams.markRotated(id, rotation.live, rotation.archive)
  }
  return id
}
