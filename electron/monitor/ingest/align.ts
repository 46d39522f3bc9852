export function commonPrefix(a: Float64Array, b: Float64Array): number {
  const limit = Math.min(a.length, b.length)
  let length = 0
  while (length < limit && a[length] === b[length]) length++
  return length
}

const countInPlace = (marks: Float64Array, old: Float64Array) =>
  marks.reduce((count, mark, at) => count + +(mark === old[at]), 0)

/** Finds the last place of a mark in `old`, or -1. A `Map` would take ten times the memory. */
function lastPlaces(old: Float64Array): (mark: number) => number {
  const places = new Int32Array(Math.ceil(old.length * 1.25) + 1).fill(-1)
  const slotOf = (mark: number) => {
    let slot = (mark >>> 0) % places.length
    while (places[slot] !== -1 && old[places[slot]!] !== mark) slot = (slot + 1) % places.length
    return slot
  }
  old.forEach((mark, at) => (places[slotOf(mark)] = at))
  return (mark) => places[slotOf(mark)]!
}

/**
 * True when the file begins as the old content did, keeps several lines in their places, or from its
 * first or second line repeats how the old content ended. One equal line elsewhere proves nothing,
 * since identical lines can be separate events.
 */
function isEditOf(marks: Float64Array, old: Float64Array): boolean {
  if (marks[0] === old[0] || countInPlace(marks, old) >= 2) return true
  return [marks, marks.subarray(1)].some((start) => {
    const from = old.indexOf(start[0] ?? 0)
    const tail = old.subarray(from)
    return from !== -1 && tail.length >= 2 && commonPrefix(start, tail) === tail.length
  })
}

/**
 * For a file that was edited rather than started afresh: copies into `carried` the mark of each
 * line that the old content also had, in the same order.
 */
export function carryOverEdit(marks: Float64Array, old: Float64Array, carried: Float64Array): void {
  if (!isEditOf(marks, old)) return
  const start = commonPrefix(marks, old)
  const lastPlaceOf = lastPlaces(old)
  for (let at = start, from = start; at < marks.length; at++) {
    const mark = marks[at]!
    if (mark !== old[from] && lastPlaceOf(mark) < from) continue
    carried[at] = mark
    from = old.indexOf(mark, from) + 1
  }
}
