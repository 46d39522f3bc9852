import { posix } from 'node:path'
import { expect, test } from 'vitest'
import { reasonInPath } from '#shared/detection/leaks/harmless'
import { lazyLocator } from '#shared/detection/leaks/whereabouts'
import { textSourceOf } from '#shared/guard/text-source'

function spotOf(tool, input, text, origin: 'input' | 'result' = 'result') {
  const locate = lazyLocator(
    () => textSourceOf(tool, input, origin),
    (folder, path) => posix.resolve('/p', folder, path),
  )
  const { place, line } = locate(text, text.indexOf('VALUE'))
  return [place, line].filter(Boolean).join(':')
}

test.each([
  ['cat a.env', 'x\nVALUE', '/p/a.env:2'],
  ['cd sub && head -n 5 a.env', 'VALUE', '/p/sub/a.env:1'],
  ['cat a.env 2>/dev/null | head -20', 'VALUE', '/p/a.env:1'],
  ["bash -lc 'sed -n 40,60p a.go'", 'x\nVALUE', '/p/a.go:41'],
  ['tail -3 a.log', 'VALUE', '/p/a.log'],
  ['jq .key < a.json', 'VALUE', '/p/a.json'],
  ['grep -n KEY a.env', '12:KEY=VALUE', '/p/a.env:12'],
  ['grep password a.conf', 'db.password: VALUE', '/p/a.conf'],
  ['grep -rn -A2 KEY src', 'src/a-1-b.go:3:KEY\nsrc/a-1-b.go-4-VALUE', '/p/src/a-1-b.go:4'],
  ['rg KEY', 'tests/a.py:KEY=VALUE', '/p/tests/a.py'],
  ['git diff', '--- a/x.md\n+++ b/x.md\n@@ -3,2 +5,2 @@\n a\n-b\n+VALUE', '/p/x.md:6'],
  ['git diff; env', '+++ b/x.md\n@@ -1 +1 @@\n+a\nKEY=VALUE', ''],
  ['cat a.md .env', 'VALUE', ''],
  ['cat *.md', 'VALUE', ''],
  ['cat a.md && echo $KEY', 'VALUE', ''],
  ['env | grep KEY', 'KEY=VALUE', ''],
  ['ssh box cat a.md', 'VALUE', ''],
  ['go run .', 'main_test.go:3: VALUE', ''],
])('the output of %s', (command, output, spot) => {
  expect(spotOf('Bash', { command }, output)).toBe(spot)
})

test('tools, patches and here-documents name their files', () => {
  expect(spotOf('Read', { file_path: '.env', offset: 9 }, 'a.md:1:VALUE')).toBe('/p/.env:9')
  expect(spotOf('Grep', { path: 'src' }, 'src/a.ts:2:VALUE')).toBe('/p/src/a.ts:2')
  expect(spotOf('apply_patch', {}, '*** Add File: a.md\n+VALUE', 'input')).toBe('/p/a.md')
  const written = (command) => spotOf('Bash', { command }, command, 'input')
  expect(written("cat > a.md <<'EOF'\nVALUE\nEOF")).toBe('/p/a.md')
  expect(written('cat <<EOF > a.md\nx\nEOF\nlogin VALUE')).toBe('')
})

test.each([
  ['/samples/app/src/keys.ts', null],
  ['/samples/app/src/latest.ts', null],
  ['/samples/app/e2e/.env', null],
  ['/home/docs/passwords.txt', null],
  ['/samples/app/test/fixtures/.env', 'test'],
  ['/samples/app/src/LoginTest.java', 'test'],
  ['/samples/app/config.sample.yml', 'example'],
  ['/samples/app/docs/setup.txt', 'docs'],
])('%s is harmless as %s', (path, reason) => {
  expect(reasonInPath(path, '/samples/app')).toBe(reason)
})
