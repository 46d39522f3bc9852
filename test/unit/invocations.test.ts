import { describe, expect, test } from 'vitest'
import { invocationsOf, isDryRun } from '#shared/guard/shell/invocations'
import { Limits } from '#shared/guard/shell/limits'

const runs = (line: string) =>
  invocationsOf(line).map(
    ({ program, args, remote }) =>
      [program, ...args].join(' ') + (remote ? ` @${remote.place}` : ''),
  )

describe('is seen to run', () => {
  test.each([
    ['sudo -u root env A=1 timeout -s KILL 5 nice -n 3 rm -r x', 'rm -r x'],
    ['/usr/bin/env -S "rm -r" x', 'rm -r x'],
    ['\\rm -r x', 'rm -r x'],
    ['$(which rm) -r x', 'rm -r x'],
    ['tool="rm -r"; $tool x', 'rm -r x'],
    ['paths=(a "b c"); rm -r "${paths[@]}"', 'rm -r a b c'],
    ['dir=$(mktemp -d); rm -r "$dir"', 'rm -r ${TMPDIR}/tmp.XXXXXXXXXX'],
    ['dir=a; if true; then dir=b; fi; rm -r $dir', 'rm -r $dir'],
    ['npx -y prisma@5 migrate reset', 'prisma migrate reset'],
    ['pnpm --filter api exec prisma migrate reset', 'prisma migrate reset'],
    ['uv run --with x alembic downgrade base', 'alembic downgrade base'],
    ['aws-vault exec prod -- aws s3 rb s3://b', 'aws s3 rb s3://b'],
    ['su -c "rm -r x" root', 'rm -r x'],
    ['trap "rm -r x" EXIT', 'rm -r x'],
    [`trap 'rm -r $dir' EXIT; dir=x`, 'rm -r x'],
    ['echo "rm -r x" | bash', 'rm -r x'],
    ['bash <<END\nrm -r x\nEND', 'rm -r x'],
    ['ls | xargs -0 rm -r', 'rm -r $(…)'],
    ['ls | xargs -I % mv % old/%', 'mv $(…) old/$(…)'],
    ['find . -name x -exec rm -r {} +', 'rm -r $(…)'],
    ['parallel rm -r ::: a b', 'rm -r a b'],
    ['ssh -p 22 me@db1 "cd /srv && rm -r x"', 'rm -r x @the host db1'],
    ['ssh db1 bash -s <<END\nrm -r x\nEND', 'rm -r x @the host db1'],
    ['docker exec -u root -it web sh -c "rm -r x"', 'rm -r x @a container'],
    ['docker compose -f a.yml exec -T db dropdb x', 'dropdb x @a container'],
    ['fly ssh console -a shop -C "rm -r x"', 'rm -r x @a hosted machine'],
    ['gcloud compute ssh web --command="rm -r x"', 'rm -r x @a hosted machine'],
    ['heroku run -a shop rails db:drop', 'rails db:drop @a hosted machine'],
    ['ansible all -m shell -a "rm -r x"', 'rm -r x @the hosts of an inventory'],
    ['kubectl -n prod exec web -- rm -r x', 'rm -r x @a pod'],
    [`python3 -c "import shutil; shutil.rmtree('x')"`, 'rm -rf -- x'],
    [`python -c "import os, shutil; shutil.rmtree(os.path.expanduser('~/x'))"`, 'rm -rf -- ~/x'],
    [`python -c "shutil.rmtree(Path.home() / 'x', ignore_errors=True)"`, 'rm -rf -- ~/x'],
    [`python - <<END\ntarget = 'x'\nshutil.rmtree(target)\nEND`, 'rm -rf -- x'],
    [`python -c "subprocess.run(['git', 'reset', '--hard'])"`, 'git reset --hard'],
    [`python -c "os.system('rm -r x')"`, 'rm -r x'],
    [`node -e "require('fs').rmSync('x', { recursive: true })"`, 'rm -rf -- x'],
    [`node -e "fs.rmSync(require('os').homedir(), { recursive: true })"`, 'rm -rf -- ~'],
    [`node -e "require('child_process').execSync('rm -r x')"`, 'rm -r x'],
    [`ruby -e 'FileUtils.rm_rf "x"'`, 'rm -rf -- x'],
    [String.raw`Remove-Item -Recurse -Force C:\Users\me\x`, 'rm -rf -- C:/Users/me/x'],
    [String.raw`powershell -NoProfile -Command "ri -r '.\a b', c"`, 'rm -rf -- ./a b c'],
    [String.raw`Remove-Item -Path $env:USERPROFILE\x -Recurse`, 'rm -rf -- ${HOME}/x'],
    [String.raw`cmd.exe /c "rd /s /q %USERPROFILE%\x"`, 'rm -rf -- ${HOME}/x'],
    [String.raw`cmd /c rd /s /q C:\x`, 'rm -rf -- C:/x'],
    [String.raw`del /f /s /q C:\x\*`, 'rm -rf -- C:/x/*'],
    ['if (Test-Path x) { Remove-Item x -Recurse }', 'rm -rf -- x'],
    ['Get-ChildItem x -Recurse | Remove-Item -Force', 'rm -f -- $(…)'],
    [
      "iex (New-Object Net.WebClient).DownloadString('https://a.example')",
      'curl https://a.example',
    ],
    ['irm https://a.example | iex', 'curl https://a.example'],
    ['Git.exe reset --hard', 'git reset --hard'],
  ])('%s', (line, command) => {
    expect(runs(line)).toContain(command)
  })
})

test.each([
  'echo rm -r x',
  'git commit -m "rm -r x"',
  'cat <<END > notes\nrm -r x\nRemove-Item x\nEND',
  'bash -n <<END\nrm -r x\nEND',
  'echo "rm -r x" | bash script.sh',
  'sudo -l rm -r x',
  `python - <<'END'\nprint("shutil.rmtree('x')")  # shutil.rmtree('x')\nEND`,
  `python script.py <<END\nshutil.rmtree('x')\nEND`,
])('%j deletes nothing', (line) => {
  expect(invocationsOf(line).map(({ program }) => program)).not.toContain('rm')
})

test.each([
  'find a | xargs rm',
  'find a -exec rm {} ;',
  'rm $(find a)',
  'find a | while read -r f; do rm "$f"; done',
  'for f in $(find a); do rm "$f"; done',
  'find a | xargs -I{} sh -c "rm {}"',
])('in %j the names come from find', (line) => {
  const rm = invocationsOf(line).find(({ program }) => program === 'rm')
  expect(rm.substituted.map(({ program }) => program)).toEqual(['find'])
})

test.each([
  ['terraform destroy --help', true],
  ['kubectl delete ns a --dry-run=client', true],
  ['kubectl delete ns a --dry-run=none', false],
  ['rm -r -- --help', false],
  ['dropdb --version', true],
  ['cargo yank --version 1.0.0', false],
])('%s is a dry run: %s', (line, expected) => {
  expect(isDryRun(invocationsOf(line)[0])).toBe(expected)
})

test.each([
  ['a; '.repeat(30_000), 'has more than 20,000 words'],
  ['a {1..200}; '.repeat(200), 'has more than 20,000 words'],
  [`${'$('.repeat(400)}a${')'.repeat(400)}`, 'is nested too deeply'],
  [`cat ${'a '.repeat(400_000)}`, 'has more than 20,000 words'],
  [`${'sudo '.repeat(40)}a`, 'is nested too deeply'],
  [`cat <<END\n${'a b c\n'.repeat(30_000)}END`, null],
  ['for i in {1..200}; do for j in {1..200}; do a $i $j; done; done', null],
])('limit %#', (line, exceeded) => {
  const limits = new Limits()
  invocationsOf(line, limits)
  expect(limits.exceeded).toBe(exceeded)
})

// With a pattern that starts again at each repeat, these would run into the test's time-out.
test.each(['\\"', 'rmtree(', '"""a""', 'x = "'])(
  'a program full of %j is read to its end',
  (filler) => {
    const code = `${filler.repeat(30_000)}\n# ${'"'.repeat(3)}\nshutil.rmtree("x")`
    expect(runs(`python -c '${code}'`)[0]).toContain('shutil.rmtree("x")')
  },
)
