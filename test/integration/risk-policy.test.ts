import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { guardLog, hook, isDenied, shellCall, TOKEN, WITH_TOKEN } from '../support/hooks'
import { githubToken } from '../support/leaks'
import { BIN, jsonLines, Sandbox } from '../support/sandbox'

let sandbox: Sandbox
let shop: string
beforeEach(() => {
  sandbox = new Sandbox()
  shop = sandbox.path('shop')
  mkdirSync(join(shop, '.git'), { recursive: true })
})
afterEach(() => sandbox.dispose())

/** Raises `command_too_complex` whatever is on the disk. */
const RISKY = `${'eval '.repeat(9)}ls`
const perch = (line: string, ...rest: string[]) => sandbox.run([...line.split(' '), ...rest])
const policy = () => sandbox.json('policy')[0]
const check = (command: string, cwd = shop) => sandbox.json('check', '--cwd', cwd, command)[0]
const call = (command: string, fields = {}) =>
  shellCall('claude-code', { cwd: shop, tool_input: { command }, ...fields })
const guard = (command: string, fields = {}) => hook(sandbox, 'claude-code', call(command, fields))
const inData = (name: string) => join(sandbox.env.PERCH_HOME, name)

describe('the first install', () => {
  test.each([
    ['no folder', () => {}],
    ['an empty folder', () => mkdirSync(sandbox.env.PERCH_HOME)],
    ['a folder that the doctor made', () => perch('doctor')],
    ['a folder that a setting made', () => perch('policy halt --after 3')],
    ['a folder that the guard made', () => guard('ls')],
    ['a folder that a leak made', () => guard(`echo ${githubToken()}`)],
  ])('chooses standard in %s, and says so', (_name, prepare) => {
    prepare()
    expect(perch('install claude-code').stdout).toContain('Chose the preset standard')
    expect(check(RISKY).verdict).toBe('ask')
    expect(guardLog(sandbox, 'journal').at(-1)).toMatchObject({ subject: { preset: 'standard' } })
  })

  test('chooses standard from the window, which made the folder', async () => {
    const { call: api } = await sandbox.serve()
    const install = (tool) =>
      api('protection.install', { target: { tool, project: null }, isDryRun: false })
    expect([(await install('codex')).preset, (await install('gemini')).preset]).toEqual([
      'standard',
      null,
    ])
    expect(policy().preset).toBe('standard')
  })

  test('changes nothing in a dry run', () => {
    expect(perch('install codex --dry-run').stdout).toContain('Would choose the preset standard')
    expect(readdirSync(sandbox.home)).toEqual([])
  })

  test('leaves an older folder watching, also after a reset', () => {
    sandbox.write(inData('logs/journal.jsonl'), '')
    perch('doctor')
    expect(perch('install claude-code').stdout).not.toContain('preset')
    perch('policy reset')
    expect(check(RISKY).verdict).toBe('flag')
  })

  test('keeps the user’s choice, and a reset goes back to standard', () => {
    perch('policy preset watch')
    expect(perch('install claude-code').stdout).not.toContain('preset')
    expect(policy().preset).toBe('watch')
    perch('policy reset')
    expect(policy().preset).toBe('standard')
  })
})

test('responses hold globally or in a project, and each change is audited in words', () => {
  perch('policy preset standard')
  perch('policy response untrusted_code block --project', shop)
  expect(check(RISKY)).toMatchObject({
    verdict: 'block',
    findings: [{ why: `the setting for its class in ${shop}` }],
  })
  expect(check(RISKY, sandbox.home).verdict).toBe('ask')
  expect(isDenied(guard(RISKY))).toBe(true)
  expect(guardLog(sandbox, 'findings')).toMatchObject([{ set_by: 'class', set_in: shop }])

  perch('policy rule add Deploys --program make --arg', githubToken())
  perch('policy rule edit deploys --arg deploy --response block')
  expect(check('sudo make deploy')).toMatchObject({ verdict: 'block', rules: ['own_rule'] })
  perch('policy rule remove Deploys')
  perch('policy reset --project', shop)
  expect(policy().risks).toMatchObject({ preset: 'standard', projects: [], rules: [] })

  const { stdout } = perch('audit')
  for (const words of [
    'Chose the preset standard',
    `Set the class “Untrusted code” to block in ${shop}`,
    'Changed the own rule “Deploys” (block: program make, arguments deploy)',
    'Removed the own rule “Deploys”',
  ])
    expect(stdout).toContain(words)
  expect(stdout).not.toContain(githubToken())
})

test.each([
  ['policy response secrets ask', 'There is no rule or class “secrets”'],
  ['policy response constructor ask', 'There is no rule or class'],
  ['policy response self_protection off', 'is in no class'],
  ['policy rule remove Gone', 'There is no own rule “Gone”'],
  ['policy rule add Empty', 'program, args, path or host must be given'],
  ['policy preset inherit', 'Only a project'],
])('perch %s names its fault', (line, cause) => {
  expect(perch(line)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) })
})

test('changes made at once are all kept', async () => {
  const names = ['a', 'b', 'c', 'd']
  const lines = names.flatMap((name) => [
    `policy rule add ${name} --program ${name}`,
    `policy allowlist watch Read --project /srv/${name}`,
  ])
  await Promise.all(
    lines.map((line) => sandbox.spawn(process.execPath, [BIN, ...line.split(' ')]).exited),
  )
  const { risks, projects } = policy()
  expect(risks.rules.map(({ name }) => name).sort()).toEqual(names)
  expect(projects).toHaveLength(names.length)
})

test('a damaged risk policy blocks only calls, is reported, and can be reset', async () => {
  perch('install claude-code')
  sandbox.write(inData('risk-policy.json'), '{"version":1,')
  expect(isDenied(guard('ls'))).toBe(true)
  expect(guard('ls', { hook_event_name: 'PostToolUse', tool_response: 'a' }).reply).toBeNull()
  expect(perch('doctor').stdout).toMatch(/risk-policy\.json.*perch policy reset/)
  expect(perch('policy preset watch').stderr).toContain('not valid JSON')

  const { call: api } = await sandbox.serve()
  expect((await api('status', {})).problem).toContain('risk-policy.json')
  await api('policy.resetRisks', {})
  expect(await api('policy.risks', {})).toMatchObject({ preset: 'standard', problem: null })
  expect(guard('ls').reply).toBeNull()
})

test('the window tests a rule before it is saved', async () => {
  const { call: api } = await sandbox.serve()
  const blank = { name: '', response: 'ask', program: '', args: [], path: '', host: '' }
  const tried = (fields) =>
    api('policy.testRule', { rule: { ...blank, project: null, ...fields }, command: 'sudo make' })
  expect(await tried({ program: 'ma*' })).toEqual({ problem: null, match: 'make' })
  expect(await tried({ program: 'npm' })).toEqual({ problem: null, match: null })
  expect((await tried({})).problem).toContain('must be given')
})

describe('a repository’s policy', () => {
  const write = (content, folder = shop) =>
    sandbox.write(
      join(folder, 'perch.policy.json'),
      typeof content === 'string' ? content : JSON.stringify(content),
    )

  test('tightens from the project up to the root, and no further', () => {
    write({ preset: 'standard', rules: [{ name: 'Keys', response: 'block', path: 'api/keys' }] })
    write({ responses: { untrusted_code: 'off' } }, join(shop, 'api'))
    write({ responses: { untrusted_code: 'block' } }, sandbox.root)
    expect(check(RISKY, join(shop, 'api'))).toMatchObject({
      verdict: 'ask',
      findings: [{ source: { setBy: 'repository', setIn: shop } }],
    })
    expect(check('cat keys/a', join(shop, 'api')).verdict).toBe('block')
  })

  test('is changed only with approval', () => {
    write({})
    const changes = ['rm *.json', 'sed -i s/a/b/ perch.policy.json', 'mv perch.policy.json /tmp/a']
    for (const command of changes) expect(check(command).rules).toContain('repository_policy_edit')
    expect(check('jq . perch.policy.json').verdict).toBe('pass')
  })

  test.each([
    ['not valid JSON', () => write('{"preset": ')],
    ['larger than 64 KB', () => write(`{${' '.repeat(70_000)}}`)],
    ['not a regular file', () => mkdirSync(join(shop, 'perch.policy.json'))],
    ['names no rule or class', () => write({ responses: { secrets: 'block' } })],
  ])('that has the fault "%s" is reported once, and stops nothing', (cause, damage) => {
    damage()
    for (const session_id of ['one', 'two']) expect(guard('ls', { session_id }).reply).toBeNull()
    expect(sandbox.json('events')).toMatchObject([
      { rule: 'repository_policy_damaged', detail: expect.stringContaining(cause) },
    ])
    expect(perch('doctor').stdout).toContain(cause)
    rmSync(join(shop, 'perch.policy.json'), { recursive: true })
    expect(perch('doctor').stdout).not.toContain(cause)
  })
})

describe('perch check', () => {
  const events = (lines, env = {}) =>
    jsonLines(
      sandbox.run(['check', '--events', '--json'], {
        env,
        input: lines
          .map((line) => (typeof line === 'string' ? line : JSON.stringify(line)))
          .join('\r\n'),
      }).stdout,
    )

  test('explains a verdict, and stores nothing', () => {
    const { stdout } = perch('check --preset standard', `${RISKY}; echo ${githubToken()}`)
    expect(stdout).toMatch(/^ask: [^]*command_too_complex[^]*the preset standard[^]*github/)
    expect(stdout).not.toContain(githubToken())
    expect(existsSync(sandbox.env.PERCH_HOME)).toBe(false)
  })

  test('answers each event with one line, also a bad one', () => {
    const lines = [
      call('echo "a\u2028b"'),
      '{"tool_name": ',
      '',
      call(`echo ${githubToken()}`),
      call('x'.repeat(11 * 1024 * 1024)),
      '{}',
      call('perch resume'),
    ]
    expect(events(lines).map(({ verdict, error }) => error ?? verdict)).toEqual([
      'pass',
      'malformed JSON input',
      'flag',
      'input exceeds 10 MB limit',
      'the input names no hook event',
      'block',
    ])
  })

  test('keeps each session’s blocked calls and halt in memory', () => {
    perch('policy halt --after 2')
    const before = readdirSync(sandbox.env.PERCH_HOME, { recursive: true })
    const as = (session_id, command) => call(command, { session_id })
    const lines = [
      as('a', 'perch resume'),
      as('a', 'ls'),
      as('a', 'perch resume'),
      as('a', 'ls'),
      as('b', 'ls'),
      as('b', `echo ${TOKEN}`),
      as('b', 'ls'),
    ]
    expect(
      events(lines, WITH_TOKEN)
        .map(({ verdict }) => verdict)
        .join(' '),
    ).toBe('block pass block block pass block block')
    expect(readdirSync(sandbox.env.PERCH_HOME, { recursive: true })).toEqual(before)
  })
})
