import { execFileSync } from 'node:child_process'
import { afterAll, expect, test } from 'vitest'
import { LeakSearch } from '#shared/detection/leaks/search'
import { ownAddressTest } from '#electron/platform/own-addresses'
import { libraries } from '../support/libraries'
import { Sandbox } from '../support/sandbox'

const box = new Sandbox()
afterAll(() => box.dispose())

const git = (...args) =>
  execFileSync('git', args, { cwd: box.path('.'), env: box.env, stdio: 'pipe' }).toString()
const events = (text) =>
  new LeakSearch({ libraries, customRules: [] }).find(text).map(({ value }) => value)

box.write(
  `${box.home}/.gitconfig`,
  '[user]\n name = A Lee\n email = ALee@corp.io # main\n[includeIf "gitdir:~/w/"]\n path = work\n[sendemail]\n email = list@corp.io\n',
)
box.write(`${box.home}/work`, '[User] email = "lee@work.io"\r\n')
box.write('notes', 'one\n')
git('init')
git('add', 'notes')
git(
  'commit',
  '-m',
  'Start\n\nCo-Authored-By: B Ray <bray@corp.io>\nSigned-off-by: C Fox <cfox@corp.io>',
)
git('config', 'user.email', 'lee@project.io')

test.each([
  'log',
  'log --color --graph --format=fuller',
  'log --format=raw',
  'log --format=email',
  'log --format=%H|%an|%ae|%s',
  'cat-file -p HEAD',
  'blame -e notes',
  'blame --porcelain notes',
  'shortlog -sne HEAD',
  'shortlog -e HEAD',
])('git %s gives no event', (line) => {
  const output = git(...line.split(' '))
  expect(output).toContain('ALee@corp.io')
  expect(events(output)).toEqual([])
})

test.each(['From: D Poe <dpoe@corp.io>', 'a1b2c3d4,D Poe,dpoe@corp.io', '+to = "dpoe@corp.io"'])(
  '%j is still an event',
  (text) => expect(events(text)).toEqual(['dpoe@corp.io']),
)

test('the user’s own addresses come from every file of git’s configuration', () => {
  const isOwn = (value) => ownAddressTest(box.env)({ type: 'email', value }, box.path('sub'))
  const own = ['alee@corp.io', 'lee@work.io', 'lee@project.io']
  expect([...own, 'list@corp.io'].filter(isOwn)).toEqual(own)
})

test('the guard masks another’s address and leaves the user’s own', () => {
  box.run(['leaks', 'respond', 'pii', 'mask'])
  const input = JSON.stringify({
    hook_event_name: 'PostToolUse',
    session_id: 's',
    cwd: box.path('.'),
    tool_name: 'Bash',
    tool_input: { command: 'cat list' },
    tool_response: { stdout: 'lee@project.io and dpoe@corp.io' },
  })
  const { stdout } = box.run(['hook', 'claude-code'], { input })
  expect(stdout).toContain('lee@project.io')
  expect(stdout).not.toContain('dpoe')
})
