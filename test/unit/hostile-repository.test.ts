import { chmodSync, existsSync, readFileSync, rmSync, utimesSync } from 'node:fs'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { GuardedProject } from '../support/guarded-project'

let project: GuardedProject
let trap: string
const hasSprung = () => existsSync(project.path('sprung'))

/** A program that only notes that it ran. */
function plant(name: string) {
  const path = project.write(name, `#!/bin/sh\necho "$0" >> '${project.path('sprung')}'\n`)
  chmodSync(path, 0o755)
  return path
}

beforeEach(() => {
  project = new GuardedProject()
  trap = plant('trap')
})
afterEach(() => project.dispose())

const COMMANDS = [
  'git reset --hard HEAD',
  'git clean -fd',
  'git stash drop',
  'git branch -D unmerged',
  'rm -rf src inner',
]
const stakes = () =>
  COMMANDS.map((command) => project.decide(command).concerns?.[0]?.stake ?? 'nothing')
/** With another time on it, git has to read a file to compare it. */
const touch = (name: string) => utimesSync(project.path('project', name), 1, 1)

test('asking git runs no program of the repository, and leaves the index alone', () => {
  project.write('project/inner/a.md', 'a\n')
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Inner']])
    project.git('-C', 'inner', ...args)
  project.git('add', 'inner')
  const before = stakes()

  const included = project.write('included', `[filter "Two.x"]\nprocess = ${trap}\nrequired\n`)
  const programs =
    'core.fsmonitor core.pager pager.status filter.one.clean diff.one.textconv diff.external gpg.program'
  for (const folder of ['.', 'inner']) {
    for (const key of programs.split(' ')) project.git('-C', folder, 'config', key, trap)
    project.git('-C', folder, 'config', 'include.path', included)
    project.git('-C', folder, 'config', 'status.submoduleSummary', 'true')
    project.write(
      `project/${folder}/.git/info/attributes`,
      '*.md filter=one diff=one\n*.ts filter=Two.x\n',
    )
    plant(`project/${folder}/.git/hooks/post-index-change`)
  }
  plant('project/node_modules/.bin/git')
  const { PATH } = project.env
  project.env.PATH = `${project.path('project/node_modules/.bin')}:${PATH}`
  for (const name of ['README.md', 'src/util.ts', 'inner/a.md']) touch(name)
  const index = readFileSync(project.path('project/.git/index'))

  expect(stakes()).toEqual(before)
  expect(hasSprung()).toBe(false)
  expect(readFileSync(project.path('project/.git/index'))).toEqual(index)

  project.env.PATH = PATH
  project.git('status', '--', 'README.md')
  expect(hasSprung(), 'plain git does run them').toBe(true)
})

test('a filter whose name cannot be overridden keeps git from being asked', () => {
  project.git('config', 'filter.a=b.clean', trap)
  project.write('project/.git/info/attributes', '* filter=a=b\n')
  touch('README.md')
  expect(stakes()[0]).toMatch(/could not ask git/)
  expect(hasSprung()).toBe(false)
})

test('a missing object is not fetched', () => {
  const tree = project.git('rev-parse', 'HEAD^{tree}')
  rmSync(project.path('project/.git/objects', tree.slice(0, 2), tree.slice(2)))
  project.git('config', 'remote.origin.url', project.path('absent'))
  project.git('config', 'remote.origin.promisor', 'true')
  project.git('config', 'remote.origin.uploadpack', trap)
  expect(stakes()[0]).toMatch(/could not ask git/)
  expect(hasSprung()).toBe(false)
})
