import { spawnSync } from 'node:child_process'
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { parse } from 'jsonc-parser'
import { describe, expect, test } from 'vitest'
import { hookGroups, withHooks, withoutHooks } from '#electron/install/hook-entries'
import { launcherScript } from '#electron/install/launcher-script'
import { guardLog, hook, isDenied, shellCall, TOKEN, TOOLS, WITH_TOKEN } from '../support/hooks'
import { launch } from '../support/launcher'
import { newSandbox } from '../support/monitor'

const FILES = {
  'claude-code': '.claude/settings.json',
  codex: '.codex/hooks.json',
  gemini: '.gemini/settings.json',
}
const read = (path: string) => readFileSync(path, 'utf8')
const doctor = (sandbox, tool: string, cwd?: string) =>
  JSON.parse(sandbox.run(['doctor', '--json'], { cwd }).stdout).agents.find(
    (agent) => agent.tool === tool,
  )

const THEIRS = `\uFEFF{\r\n\t// mine\r\n\t"env": {"A": "1"}, /* also mine */\r\n\t"hooks": {\r\n\t\t"SessionStart": [{"hooks": [{"type": "command", "command": "other"}]}], // last\r\n\t\t"SessionEnd": []\r\n\t},\r\n}`

describe.each(TOOLS)('%s', (tool) => {
  test('keeps the rest of the file, twice is once, and uninstall restores it', () => {
    const sandbox = newSandbox()
    const real = sandbox.write('dotfiles/settings.json', THEIRS)
    const file = join(sandbox.home, FILES[tool])
    chmodSync(real, 0o664)
    mkdirSync(join(file, '..'))
    symlinkSync(real, file)

    expect(sandbox.run(['install', tool, '--dry-run']).stdout).toContain('perch-hook')
    expect([read(real), existsSync(sandbox.env.PERCH_HOME)]).toEqual([THEIRS, false])
    sandbox.run(['install', tool])
    const installed = read(real)
    expect(installed).toMatch(
      /^\uFEFF[^]*\/\/ mine[^]*also mine[^]*"other"[^]*perch-hook[^]*\/\/ last/,
    )
    expect(installed).not.toMatch(/[^\r]\n/)
    expect(read(`${file}.perch-backup`)).toBe(THEIRS)
    expect(sandbox.run(['install', tool]).stdout).toContain('already')
    expect([read(real), lstatSync(file).isSymbolicLink(), statSync(real).mode & 0o777]).toEqual([
      installed,
      true,
      0o664,
    ])

    sandbox.run(['uninstall', tool])
    expect([read(real), readdirSync(join(file, '..')).length]).toEqual([THEIRS, 1])
  })

  test('runs from an awkward home, and doctor proves it', () => {
    const sandbox = newSandbox(`it's "my" $HOME`)
    const file = join(sandbox.home, FILES[tool])
    expect(doctor(sandbox, tool).state).toBe('not-installed')
    sandbox.run(['install', tool])
    const { hooks } = JSON.parse(read(file))
    const failClosed = Object.keys(hooks).filter(
      (event) => hooks[event][0].hooks[0].onFailure === 'block',
    )
    expect(failClosed).toEqual(
      { 'claude-code': ['PreToolUse'], codex: ['PreToolUse', 'PostToolUse'], gemini: [] }[tool],
    )
    expect(doctor(sandbox, tool)).toMatchObject({
      passedTest: true,
      lastCalledAt: null,
      state: tool === 'codex' ? 'broken' : 'unconfirmed',
    })
    expect([sandbox.json('events'), sandbox.json('agents')]).toEqual([[], []])

    const { command } = (hooks.PreToolUse ?? hooks.BeforeTool)[0].hooks[0]
    const input = JSON.stringify(shellCall(tool, { tool_input: TOKEN }))
    const { stdout } = spawnSync('/bin/sh', ['-c', command], {
      input,
      env: { ...WITH_TOKEN, PATH: '/nowhere', NODE_OPTIONS: '--broken' },
      encoding: 'utf8',
    })
    expect(isDenied({ reply: JSON.parse(stdout) })).toBe(true)
    expect(doctor(sandbox, tool)).toMatchObject(
      tool === 'codex'
        ? { problems: [expect.stringContaining('not trusted yet')] }
        : { state: 'protected' },
    )

    sandbox.run(['uninstall', tool])
    expect(existsSync(file)).toBe(false)
  })
})

test.each([
  '{"hooks": ',
  '[]',
  '{"hooks": []}',
  '{"hooks": {"Stop": 1}}',
  Buffer.from('\uFEFF{}', 'utf16le'),
])('refuses %s untouched', (content) => {
  const sandbox = newSandbox()
  const file = sandbox.write(join(sandbox.home, FILES['claude-code']), content)
  expect(sandbox.run(['install', 'claude-code'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Cannot change ${file}: it`),
  })
  expect(readFileSync(file).equals(Buffer.from(content))).toBe(true)
})

test('a deleted project is no fault, and can be uninstalled from once', () => {
  const sandbox = newSandbox()
  const project = join(sandbox.write('project/README', ''), '..')
  const run = (command: string) => sandbox.run([command, 'claude-code', '--project', project])
  run('install')
  rmSync(project, { recursive: true })
  expect(doctor(sandbox, 'claude-code')).toMatchObject({ state: 'not-installed', problems: [] })
  expect(['install', 'uninstall', 'uninstall'].map((name) => run(name).status)).toEqual([1, 0, 1])
  expect(existsSync(project)).toBe(false)
})

test('a repair names no backup, since it writes none', () => {
  const sandbox = newSandbox()
  const file = sandbox.write(join(sandbox.home, FILES['claude-code']), '{}')
  expect(sandbox.run(['install', 'claude-code']).stdout).toContain('perch-backup')
  sandbox.write(file, read(file).replace('"UserPromptSubmit"', '"Notification"'))
  const { stdout } = sandbox.run(['install', 'claude-code'])
  expect([stdout.includes('Added'), stdout.includes('perch-backup')]).toEqual([true, false])
})

test('uninstall keeps what was changed since the install', () => {
  const sandbox = newSandbox()
  const file = sandbox.write(join(sandbox.home, FILES.gemini), THEIRS)
  sandbox.run(['install', 'gemini'])
  sandbox.write(file, read(file).replace('"A": "1"', '"A": "2"'))
  sandbox.run(['uninstall', 'gemini'])
  expect(read(file).replace(/\[\s+\]/, '[]')).toBe(THEIRS.replace('"A": "1"', '"A": "2"'))
})

test('a file that Perch made and the user replaced is the user’s, and a halt without a hook says so', () => {
  const sandbox = newSandbox()
  sandbox.run(['install', 'claude-code'])
  const file = sandbox.write(join(sandbox.home, FILES['claude-code']), '{"model":"mine"}')
  sandbox.run(['install', 'claude-code'])
  hook(sandbox, 'claude-code', shellCall('claude-code'))
  sandbox.run(['uninstall', 'claude-code'])
  expect(read(file)).toBe('{"model":"mine"}')
  expect(sandbox.run(['halt', 'agent-one'])).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining('nothing enforces it'),
  })
})

test('for any settings, adding and then removing the hooks changes nothing else', () => {
  const groups = hookGroups('claude-code', '/data/bin/perch-hook')
  const theirHooks = fc.dictionary(
    fc.constantFrom('Stop', 'PreToolUse', 'Other'),
    fc.array(fc.constant({ hooks: [{ command: 'x' }] }), { maxLength: 2 }),
  )
  const settings = fc.record(
    { before: fc.jsonValue({ maxDepth: 2 }), hooks: theirHooks, after: fc.string() },
    { requiredKeys: [] },
  )
  fc.assert(
    fc.property(settings, fc.constantFrom(0, 2, '\t'), (content, indent) => {
      const original = JSON.stringify(content, null, indent)
      const installed = withHooks(original, groups)
      expect(parse(installed).hooks.Stop.at(-1)).toEqual(groups.Stop)
      expect(withHooks(installed, groups)).toBe(installed)
      expect(JSON.parse(withoutHooks(installed, original))).toEqual(JSON.parse(original))
    }),
  )
})

describe('the launcher', () => {
  function installed() {
    const sandbox = newSandbox()
    sandbox.run(['install', 'claude-code'])
    const launcher = join(sandbox.env.PERCH_HOME, 'bin/perch-hook')
    const run = (event: string, PATH: string) =>
      spawnSync(launcher, ['claude-code', event], {
        env: { PATH },
        input: JSON.stringify(shellCall('claude-code')),
        encoding: 'utf8',
      })
    return { sandbox, launcher, run, guard: join(launcher, '../guard.cjs') }
  }

  test('falls back to PATH, then to the app, and then tells the way out', () => {
    const { sandbox, launcher, run } = installed()
    const app = sandbox.write(
      'app',
      `#!/bin/sh\n[ "$ELECTRON_RUN_AS_NODE" ] && exec "${process.execPath}" "$@"`,
    )
    chmodSync(app, 0o700)
    sandbox.write(launcher, launcherScript({ node: '/gone/node', app }))
    expect([
      run('PreToolUse', sandbox.env.PATH).status,
      run('PreToolUse', '/nowhere').status,
    ]).toEqual([0, 0])
    rmSync(app)
    expect(run('PreToolUse', '/nowhere')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(
        /no Node\.js was found.*`perch install claude-code`.*delete the hooks/,
      ),
    })
    expect(run('UserPromptSubmit', '/nowhere').status).toBe(1)
    expect(
      JSON.parse(sandbox.run(['doctor', '--json'], { env: { PATH: '/nowhere' } }).stdout).agents[0]
        .problems,
    ).toEqual([expect.stringContaining('no Node.js was found')])
  })

  test('starts Node without options, which another version could refuse', () => {
    const { sandbox, launcher } = installed()
    const node = sandbox.write(
      'picky-node',
      `#!/bin/sh\ncase $1 in -*) set -- --no-such-option "$@" ;; esac\nexec "${process.execPath}" "$@"`,
    )
    chmodSync(node, 0o700)
    sandbox.write(launcher, launcherScript({ node, app: '' }))
    const call = shellCall('claude-code', { tool_input: { command: TOKEN } })
    return expect(launch(sandbox, call, { env: WITH_TOKEN }).then(isDenied)).resolves.toBe(true)
  })

  test('checks an event of many strings once', async () => {
    const { sandbox, guard } = installed()
    const names = Array.from({ length: 5000 }, (_, n) => `name ${n}`)
    const call = (last: string) =>
      shellCall('claude-code', { tool_input: { list: [...names, last] } })
    expect(await launch(sandbox, call('ok'), { env: WITH_TOKEN })).toMatchObject({
      status: 0,
      reply: null,
    })
    expect(isDenied(await launch(sandbox, call(TOKEN), { env: WITH_TOKEN }))).toBe(true)
    expect(guardLog(sandbox, 'journal').flatMap(({ verdict }) => verdict ?? [])).toEqual([
      'allowed',
      'blocked',
    ])
    expect(existsSync(join(guard, '../PreToolUse.cache'))).toBe(true)
  })

  test('blocks when the guard crashes, and the next command refreshes it', () => {
    const { sandbox, run, guard, launcher } = installed()
    expect([run('PreToolUse', '').status, existsSync(join(guard, '../PreToolUse.cache'))]).toEqual([
      0,
      true,
    ])
    sandbox.write(guard, 'broken('.padEnd(read(guard).length))
    expect([run('PreToolUse', '').status, doctor(sandbox, 'claude-code').passedTest]).toEqual([
      2,
      false,
    ])
    chmodSync(launcher, 0o600)
    sandbox.run(['agents'])
    expect(run('PreToolUse', '').status).toBe(0)
  })
})

test('doctor names what switches the hook off', () => {
  const sandbox = newSandbox()
  const project = sandbox.path('project')
  const shared = sandbox.write('project/.claude/settings.json', '{"disableAllHooks": true}')
  sandbox.run(['install', 'claude-code', '--project', project])
  hook(sandbox, 'claude-code', shellCall('claude-code', { cwd: project }))
  expect(doctor(sandbox, 'claude-code')).toMatchObject({
    state: 'broken',
    problems: [`"disableAllHooks" in ${shared} switches the hook off.`],
  })
  expect(sandbox.run(['doctor']).status).toBe(1)
  rmSync(shared)
  expect(sandbox.run(['doctor'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Claude Code: Protected'),
  })

  sandbox.append('project/.claude/settings.local.json', '\n')
  expect(doctor(sandbox, 'claude-code').state).toBe('unconfirmed')
  const local = sandbox.append('project/.claude/settings.local.json', '// note')
  expect(doctor(sandbox, 'claude-code').problems).toEqual([expect.stringContaining('a comment')])
  sandbox.write(local, '{}')
  expect(doctor(sandbox, 'claude-code').problems).toEqual([expect.stringContaining('has gone')])

  sandbox.write(join(sandbox.home, FILES.gemini), '{"hooksConfig": {"enabled": false}}')
  sandbox.run(['install', 'gemini'])
  expect(doctor(sandbox, 'gemini').problems).toEqual([
    expect.stringContaining('hooksConfig.enabled'),
  ])
})
