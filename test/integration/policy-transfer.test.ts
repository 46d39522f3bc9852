import { join } from 'node:path'
import { expect, test } from 'vitest'
import { githubToken, read } from '../support/leaks'
import { newSandbox } from '../support/monitor'

function tuned() {
  const sandbox = newSandbox()
  const project = join(sandbox.write('shop/a.txt', ''), '..')
  const rule = { name: 'ticket_id', pattern: 'TCK-\\d{6}', severity: 'low' }
  sandbox.write(join(sandbox.env.PERCH_HOME, 'rules.d/team.json'), JSON.stringify(rule))
  read(sandbox, githubToken())
  for (const command of [
    ['policy', 'preset', 'strict'],
    ['policy', 'response', 'persistence', 'block'],
    ['policy', 'preset', 'watch', '--project', project],
    ['policy', 'allowlist', 'watch', 'Bash', 'Read'],
    [
      'policy',
      'rule',
      'add',
      'notes',
      '--response',
      'ask',
      '--path',
      join(sandbox.home, 'notes/*'),
    ],
    ['policy', 'rule', 'add', 'local', '--response', 'ask', '--path', project],
    ['policy', 'rule', 'add', 'keyed', '--response', 'ask', '--arg', githubToken(2)],
    ['leaks', 'respond', 'secret', 'mask'],
    ['leaks', 'silence', '--rule', 'ticket_id'],
    ['leaks', 'silence', '--path', '*/fixtures/*'],
    ['leaks', 'silence', '--path', project],
    ['leaks', 'silence', '--event', '1'],
  ])
    expect([command, sandbox.run(command).status]).toEqual([command, 0])
  return sandbox
}

test('a policy arrives whole on another machine, without secrets or paths, and says what stayed behind', () => {
  const from = tuned()
  const { stdout, stderr } = from.run(['policy', 'export'])
  for (const text of [from.root, githubToken(2)]) expect(stdout).not.toContain(text)
  expect(stderr.match(/Left out/g)).toHaveLength(5)
  expect(JSON.parse(stdout)).toMatchObject({
    preset: 'strict',
    responses: { persistence: 'block' },
    rules: [{ name: 'notes', path: '~/notes/*' }],
    leakResponses: { secret: 'mask' },
    silences: [{ rule: 'ticket_id' }, { path: '*/fixtures/*' }],
    customRules: [{ name: 'ticket_id' }],
  })

  const to = newSandbox()
  const exported = () => to.run(['policy', 'export']).stdout
  const before = exported()
  const file = to.write('team.json', `\uFEFF${stdout.replaceAll('\n', '\r\n')}`)
  expect([to.run(['policy', 'import', file, '--dry-run']).stdout, exported()]).toEqual([
    expect.stringContaining('New rule “notes”'),
    before,
  ])
  expect(to.run(['policy', 'import', file]).status).toBe(0)
  expect(exported()).toBe(stdout)
  expect(to.run(['policy', 'import', file]).stdout).toContain('nothing to change')
})

test.each([
  [{ format: 'other' }, 'not a file that'],
  [{ responses: { no_such_rule: 'ask' } }, 'no rule or class'],
  [{ silences: [{ path: '/srv/shop' }] }, 'silences.0'],
  [{ customRules: [{ name: 'open_group', pattern: '(', severity: 'low' }] }, 'customRules[0]'],
  [{ rules: [{ name: 'empty', response: 'ask' }] }, 'must be given'],
])('a faulty file changes nothing: %j', (fields, cause) => {
  const sandbox = newSandbox()
  const file = sandbox.write(
    'team.json',
    JSON.stringify({ format: 'perch-policy', version: 1, preset: 'strict', ...fields }),
  )
  expect(sandbox.run(['policy', 'import', file])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  })
  expect(sandbox.json('policy')[0].preset).toBe('watch')
})
