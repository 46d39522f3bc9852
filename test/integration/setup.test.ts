import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { hook, shellCall } from '../support/hooks'
import { newSandbox } from '../support/monitor'

function withGemini() {
  const sandbox = newSandbox()
  sandbox.env.PATH = sandbox.path('bin')
  mkdirSync(join(sandbox.home, '.gemini'))
  return sandbox
}

test('perch setup does nothing without an answer, does what is answered, and finds a skipped step again', () => {
  const sandbox = withGemini()
  expect(sandbox.run(['setup']).status).toBe(0)
  expect(existsSync(join(sandbox.home, '.gemini/settings.json'))).toBe(false)

  const first = sandbox.run(['setup'], {
    input: ['y', 'strict', 'n', sandbox.root, '', 'yes', ''].join('\n'),
  })
  expect(first).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('the alert has arrived'),
  })
  expect(sandbox.json('policy')[0].preset).toBe('strict')
  expect(sandbox.json('events', '--open')).toMatchObject([{ rule: 'test_alert', agent: null }])
  // The test is no call of the agent's.
  expect(sandbox.run(['doctor']).stdout).toContain('Gemini CLI: Installed, not yet called')

  const second = sandbox.run(['setup', '--yes']).stdout
  expect(second.match(/^\d.*(?<!done)$/gm)).toEqual([
    '2. Check past sessions',
    '4. Keep credentials from the model',
  ])
  expect(sandbox.json('leaks', 'settings')[0].responses.secret).toBe('mask')
})

test('on a terminal, perch setup wraps its text and asks again after a slip', () => {
  const sandbox = withGemini()
  const terminal = sandbox.write(
    'terminal.cjs',
    'process.stdin.isTTY = true; process.stdout.columns = 80',
  )
  const { status, stdout } = sandbox.run(['setup'], {
    env: { NODE_OPTIONS: `--require "${terminal}"` },
    input: ['n', 'strct', 'strict', 'yse', 'yes', ''].join('\n'),
  })
  expect(status).toBe(0)
  expect(stdout).toMatch(/Type watch, standard or strict.*now strict.*Type y, yes.*now masked/s)
  // A terminal's echo would end the line of each question.
  expect(stdout.split('\n').filter((line) => line.length > 80 && !line.includes('?'))).toEqual([])
})

test('perch status is one line, is current with the app closed, and makes no data folder', () => {
  const sandbox = withGemini()
  const status = (...flags: string[]) => sandbox.run(['status', ...flags]).stdout
  expect([status(), existsSync(sandbox.env.PERCH_HOME)]).toEqual(['Perch: not set up\n', false])
  sandbox.run(['install', 'gemini'])
  expect([status(), status('--quiet')]).toEqual(['Perch: nothing open\n', ''])
  hook(
    sandbox,
    'gemini',
    shellCall('gemini', { tool_input: { command: 'git push --force origin main' } }),
  )
  expect(status()).toBe('Perch: 1 open alert, 1 to approve\n')
  sandbox.run(['halt', 'agent-one'])
  expect(sandbox.json('status')).toMatchObject([{ openAlerts: 1, halted: 1, isAllHalted: false }])
})

test.each([
  ['[mine]\nregion = eu-west-1\n', '[mine]\nregion = eu-west-1\n'],
  ['region = eu-west-1\n', '[deploy]\nregion = eu-west-1\n'],
])('revoking an AWS decoy with %j added leaves %j', (added, left) => {
  const sandbox = newSandbox()
  const [{ id, path }] = sandbox.json('tripwire', 'plant', 'aws', sandbox.root)
  sandbox.append(path, added)
  sandbox.run(['tripwire', 'revoke', id])
  expect(readFileSync(path, 'utf8')).toBe(left)
})

test('a source counts the events that are still kept', () => {
  const sandbox = newSandbox()
  const line = (timestamp) =>
    `${JSON.stringify({ timestamp, scanner: 'one', name: 'rule', severity: 'low' })}\n`
  const log = sandbox.write('findings.jsonl', line('2020-01-01T00:00:00Z') + line(new Date()))
  sandbox.run(['import', log])
  sandbox.run(['sources', 'add', log])
  expect(sandbox.run(['retention', '--events', '30d']).status).toBe(0)
  expect(sandbox.json('sources').find(({ path }) => path === log).events).toBe(1)
})

test('perch status needs no other command’s code while the database is current', () => {
  const sandbox = withGemini()
  const report = 'process.on("exit", () => console.log(Object.keys(require.cache).join()))'
  const env = { NODE_OPTIONS: `--require "${sandbox.write('loaded.cjs', report)}"` }
  function status() {
    const [line, loaded] = sandbox.run(['status'], { env }).stdout.split('\n')
    return [line, loaded.includes('cli.cjs') ? 'full' : 'quick']
  }
  sandbox.run(['install', 'gemini'])
  for (const [command, line] of [
    ['git push --force origin main', 'Perch: 1 open alert, 1 to approve'],
    ['terraform destroy', 'Perch: 2 open alerts, 2 to approve'],
  ]) {
    hook(sandbox, 'gemini', shellCall('gemini', { tool_input: { command } }))
    expect([status(), status()]).toEqual([
      [line, 'full'],
      [line, 'quick'],
    ])
  }
  sandbox.run(['ack', String(sandbox.json('events')[0].id)])
  expect(status()).toEqual(['Perch: 1 open alert, 2 to approve', 'quick'])
})
