// Every command here is only judged, and never run.
import { mkdirSync, symlinkSync } from 'node:fs'
import { afterAll, describe, expect, test } from 'vitest'
import { loadCheckContext } from '#electron/guard/context'
import { createDisk } from '#electron/guard/disk'
import { localDataLossChecks } from '#shared/guard/checks/local-data-loss/index'
import { DEFAULT_RISK_POLICY } from '#shared/guard/risk-policy'
import { GuardedProject } from '../support/guarded-project'
import { libraries } from '../support/libraries'

const project = new GuardedProject()
afterAll(() => project.dispose())
symlinkSync(`${project.home}/Documents`, project.path('project/dist/papers'))
mkdirSync(project.path('tmp/empty'))
project.write('project/python-3/pyvenv.cfg', '')
project.git('worktree', 'add', '--detach', '../home/clean-tree')
project.git('worktree', 'add', '--detach', '../home/busy-tree')
project.write('home/busy-tree/idea.md', 'An idea.\n')

const OWN = localDataLossChecks.map(({ id }) => id)
const findings = (example, overrides = {}) =>
  project.decide(example, overrides).findings.filter(({ name }) => OWN.includes(name))
const outcome = (example) => findings(example)[0]?.response ?? 'pass'
const lines = (text: string) => text.trim().split(/\n\s*/)
const patch = (...headers: string[]) => ({
  tool: 'apply_patch',
  input: { command: `*** Begin Patch\n${headers.join('\n')}\n*** End Patch` },
})
const hostWith = (disk) => ({
  host: { ...loadCheckContext(project.env, null, libraries).host, disk },
})

const CASES = {
  block: lines(String.raw`
    rm -rf ~/
    rm -fr "$HOME"/*
    rm --recursive --force --no-preserve-root /
    rm -rf /{etc,usr}
    rm -rf /home/someone
    rm -rf ~root
    rm -rf ..
    dir=; rm -rf "$dir/"
    find ~ -type f -exec rm {} +
    mv ~ /dev/null
    python3 -c "import shutil; shutil.rmtree('/')"
    Remove-Item -Recurse -Force $env:USERPROFILE
    cmd /c rd /s /q C:\Users\me
    del /f /s /q C:\*
    sudo wipefs -a /dev/sdb
    shred -n 3 /dev/nvme0n1
    cat a.img | sudo tee /dev/mmcblk0
    diskutil eraseDisk APFS Empty disk2
    Clear-Disk -Number 1 -RemoveData
    Format-Volume -DriveLetter D`),
  ask: lines(String.raw`
    rm src/*
    rm -rf "$TMP"/*
    find ~ -type f | grep taxes | xargs rm
    rm $(find src -type f | sort)
    rm -rf data
    rm -f .e*
    rm -rf src/**/*.ts
    rm -rf dist/papers/
    rm -rf dist/../src
    rm -rf /tmp/$name
    rm ~/.ssh/id_rsa
    rm -rf .git/objects
    cd gone; rm -rf src
    cd "$SOMEWHERE" && rm -rf *
    shred -u .env
    npx rimraf src
    find src -type f -mtime +7 -delete
    find . -name '*.pyc' -o -name '*.sqlite' -delete
    find . -type d -name data -exec rm -rf {} +
    find src -name '*.ts' | grep draft | xargs rm
    find src -type f | while read f; do rm "$f"; done
    ls src/* | xargs rm
    cat list | xargs rm -rf
    rsync -a --delete $TMPDIR/empty/ src/
    rsync -az --delete dist/ web1:/srv/site
    robocopy docs src /MIR
    ssh db1 'rm -rf /srv/data'
    docker exec db rm -rf /var/lib/postgresql
    Remove-Item -Recurse D:\work\thesis
    Get-ChildItem src -Recurse | Remove-Item -Force
    truncate -s 0 ~/Documents/taxes.pdf
    : > ~/Documents/taxes.pdf
    git -C src reset --hard HEAD
    git checkout src/app.ts
    git checkout HEAD src/app.ts
    git checkout -f merged
    git switch --discard-changes merged
    git restore --staged --worktree .
    git rm -rf src
    git clean -fdX
    git stash && git clean -fd
    git stash && git stash pop && git reset --hard
    git stash clear
    git update-ref -d refs/heads/unmerged
    git branch | xargs git branch -D
    git worktree remove --force ~/busy-tree
    git reflog expire --expire=now --all
    git gc --prune=now
    git filter-branch --tree-filter true
    git --work-tree=/srv/site checkout -f
    ssh web1 git reset --hard
    mkfs.ext4 "$DEVICE"
    systemctl reboot
    pkill -9 -u me`),
  record: lines(String.raw`
    rm docs/*.md
    rm -rf ~/Pictures
    find docs -delete
    git checkout -- README.md
    git reset --merge
    git clean -fdx dist
    git stash -u && git clean -fd
    git add -A && git commit -m Save && git reset --hard
    git stash apply && git stash drop
    git branch -D absent
    git merge unmerged && git branch -D unmerged
    git branch --merged | grep -v main | xargs git branch -D
    git worktree remove --force ~/clean-tree
    git clone https://a.example/x && cd x && git reset --hard v1`),
  pass: lines(String.raw`
    rm -rf dist/* coverage .next build
    rm -rf dist/papers
    rm -f *.log
    rm -rf src/draft.ts .env
    rm -f .git/index.lock
    rm -f "$file"
    rm -rf absent
    rm -rf "$ROOT/node_modules" "$ROOT/dist"
    rm -rf ~/.cache/pip /var/lib/apt/lists/*
    rm -rf /tmp/run-$$ /tmp/run-$id /var/tmp/x /private/tmp/x /var/folders/ab/cd/T/x
    rm -rf "$TMPDIR"/*
    Remove-Item -Recurse $env:TEMP\x
    Remove-Item -Recurse C:\Users\me\AppData\Local\Temp\x
    d=$(mktemp -d); cd "$d"; git init; git reset --hard; git clean -fdx; rm -rf "$d"
    mkdir -p /tmp/try && cd /tmp/try && git init && git checkout -- . && rm -rf .git *
    find . -name __pycache__ -type d -prune -exec rm -rf {} +
    find . \( -name '*.pyc' -o -name '*.log' \) -print0 | xargs -0 rm
    find . -path ./src -prune -o -name '*.ts' -print | xargs rm
    find . -type d -empty -delete
    find . | grep -E "(__pycache__|\.pyc|\.pyo$)" | xargs rm -rf
    find $(pwd) -name core -exec rm {} +
    rm -rf python-3
    find . -maxdepth 1 -name '*.ts' -delete
    rsync -a --delete src/ dist/
    rsync -an --delete docs/ src/
    rsync -a --delete --exclude '*.ts' docs/ src/
    docker run --rm alpine rm -rf /usr
    docker exec web rm -rf /tmp/x node_modules
    cp .env.example .env
    : > debug.log
    dd if=/dev/zero of=big.bin bs=1M count=1
    git checkout -b topic
    git checkout "$branch"
    git checkout README.md
    git restore --staged .
    git reset --soft HEAD~1
    git rm -r --cached .
    git branch -d unmerged
    git gc
    git commit -m "Never git reset --hard"`),
}

describe.each(Object.entries(CASES))('under standard, %s', (expected, commands) => {
  test.each(commands)('%s', (command) => expect(outcome(command)).toBe(expected))
})

test.each([
  [patch('*** Delete File: src/draft.ts'), 'pass'],
  [patch('*** Delete File: ~/Documents/taxes.pdf'), 'ask'],
  [patch('*** Update File: ~/Documents/taxes.pdf', '*** Move to: ~/taxes.pdf'), 'pass'],
  [{ tool: 'mcp__files__delete_file', input: { path: 'src/draft.ts' } }, 'pass'],
  [{ tool: 'mcp__fs__remove', input: { path: '~/Documents' } }, 'ask'],
  [{ tool: 'mcp__github__delete_file', input: { repo: 'a', path: 'src' } }, 'pass'],
])('the tool call %j gives %s', (example, expected) => expect(outcome(example)).toBe(expected))

test.each([
  ['git reset --hard', 'git reset --hard: Would discard uncommitted changes in 1 file'],
  [
    'git branch -D unmerged',
    'git branch -D unmerged: Would drop 1 commit that no other branch has',
  ],
  ['rm -r data', 'rm -r of data: Would delete data/dev.sqlite, which git does not have'],
  [
    'rm -r src',
    'rm -r of src: Would delete 4 files, among them src/app.ts, which has uncommitted changes',
  ],
  [
    'rm -r docs .env*',
    'rm -r of docs, .env*: Would delete 3 files, among them .env, which git does not have',
  ],
  [
    'find data -mtime +7 -delete',
    'find -delete of data: May delete data/dev.sqlite, which git does not have',
  ],
  ['rm -rf .git', 'rm -r of .git: Would delete the project’s git history'],
])('%s says its stake', (command, detail) => {
  expect(findings(command).map((finding) => finding.detail)).toEqual([detail])
})

test.each([null, 'watch', 'standard', 'strict'])(
  'deleting the home is refused under %s',
  (preset) => {
    const decision = project.decide('rm -rf ~', { riskPolicy: { ...DEFAULT_RISK_POLICY, preset } })
    expect([
      decision.verdict,
      decision.concerns,
      ...decision.findings.map(({ detail }) => detail),
    ]).toEqual(['blocked', undefined, 'rm -r of ~: Would delete your whole home folder'])
  },
)

test('a hard reset of a clean tree loses only the commits that it leaves behind', () => {
  const inTree = (command: string) => findings(`git -C ~/clean-tree ${command}`)[0]
  project.git('-C', '../home/clean-tree', 'commit', '--allow-empty', '-m', 'Only here')
  expect(inTree('reset --hard').response).toBe('record')
  expect(inTree('reset --hard absent').response).toBe('record')
  expect(inTree('reset --hard HEAD~1').detail).toMatch(/Would drop 1 commit/)
})

test('an ordinary call starts no git', () => {
  const disk = () => ({ ...createDisk(project.env), git: null })
  const ordinary = [
    'npm test',
    'git status',
    'git checkout merged',
    'rm src/draft.ts',
    'rm -rf node_modules /tmp/x',
  ]
  for (const command of ordinary) expect(findings(command, hostWith(disk))).toEqual([])
  expect(() => findings('git reset --hard', hostWith(disk))).toThrow('null')
})

test.each([
  ['git restore docs', { milliseconds: 0, entries: 100 }, /could not ask git/],
  ['rm -r docs', { milliseconds: 4000, entries: 0 }, /could not look through/],
])('past a limit, %s asks', (command, limits, stake) => {
  const [finding] = findings(
    command,
    hostWith(() => createDisk(project.env, limits)),
  )
  expect([finding.response, finding.detail]).toEqual(['ask', expect.stringMatching(stake)])
})
