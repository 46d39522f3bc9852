export function commonPrefix(a: Float64Array, b: Float64Array): number {
  const limit = Math.min(a.length, b.length)
  let length = 0
  while (length < limit && a[length] === b[length]) length++
  return length
}

/**
 * True when the file begins as the old content did, keeps several lines in their places, or from its
 * first or second line repeats how the old content ended. One equal line elsewhere proves nothing,
 * since identical lines can be separate events.
 */
function isEditOf(marks: Float64Array, old: Float64Array): boolean {
  if (marks[0] === old[0] || marks.filter((mark, at) => mark === old[at]).length >= 2) return true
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
  const remaining = new Set(old.subarray(start))
  for (let at = start, from = start; at < marks.length; at++) {
    const mark = marks[at]!
    const found = remaining.has(mark) ? old.indexOf(mark, from) : -1
    if (found === -1) remaining.delete(mark)
    else [carried[at], from] = [mark, found + 1]
  }
}
