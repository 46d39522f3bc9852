const DOCUMENTATION = /(?:^|\n|\\n)\s*(?:\d+[→\t]\s*)?(?:\* (?!\*)|>>> |\.\.\. )(?:(?!\\n).)*$/
const TEST_FILE =
  /(?:from |require\()['"](?:vitest|node:test|tape?|ava|chai|@jest\/globals)['"]|^import (?:pytest|unittest)|^(?:\s*\d+[→\t])?(?:\t|import )"testing"$/m
const TEST_CODE =
  /\bfunc Test|\*testing\.[TB]\b|\bt\.(?:Run|Setenv|Errorf?|Fatalf?)\(|\bwant\w*:\s|\bdef test_|\bassert\w*[.(!]|\bexpect\(|\b(?:it|test|describe)\(['"]|#\[test\]|@Test\b/

const isTestFile = (text: string) => TEST_FILE.test(text.slice(0, 800))

/** Whether code at this place only illustrates: in a doc comment, a doctest or a test file. */
export function isSample(text: string, at: number): boolean {
  const before = text.slice(Math.max(0, at - 160), at)
  // A Markdown list has no space before its stars.
  return (DOCUMENTATION.test(before) && !/(?:^|\n)\* .*$/.test(before)) || isTestFile(text)
}

/** Whether a value is in a test's string. Agents see pieces of files, so the code nearby counts too. */
export function isInTest(text: string, at: number): boolean {
  const line = text
    .slice(Math.max(0, at - 100), at)
    .split('\n')
    .at(-1)!
  // A file of settings can follow a test in one command's output.
  if (/^\s*(?:\d+[→\t])?(?:export )?[A-Z_\d]+=["']?[^"']*$/.test(line)) return false
  if (isTestFile(text)) return true
  return /["'`]/.test(line) && TEST_CODE.test(text.slice(Math.max(0, at - 600), at + 400))
}
