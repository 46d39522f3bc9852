const DOCUMENTATION = /(?:^|\n|\\n)\s*(?:\d+[→\t]\s*)?(?:\* (?!\*)|>>> |\.\.\. )(?:(?!\\n).)*$/
const TEST_FILE =
  /(?:from |require\()['"](?:vitest|node:test|tape?|ava|chai|@jest\/globals)['"]|^import (?:pytest|unittest)/m

/** Whether code at this place only illustrates: in a doc comment, a doctest or a test file. */
export function isSample(text: string, at: number): boolean {
  const before = text.slice(Math.max(0, at - 160), at)
  // A Markdown list has no space before its stars.
  return (
    (DOCUMENTATION.test(before) && !/(?:^|\n)\* .*$/.test(before)) ||
    TEST_FILE.test(text.slice(0, 300))
  )
}
