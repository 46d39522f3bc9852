export function commonPrefix(a: Float64Array, b: Float64Array): number {
  const limit = Math.min(a.length, b.length)
  let length = 0
  while (length < limit && a[length] === b[length]) length++
  return length
}

/** One equal line proves nothing, since identical lines can be separate events. */
function isEditOf(marks: Float64Array, old: Float64Array): boolean {
  if (marks[0] === old[0]) return true
  const [secondLast, last] = [old.at(-2), old.at(-1)]
  return marks.some((mark, at) => mark === secondLast && marks[at + 1] === last)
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
