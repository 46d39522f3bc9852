import { readFileSync, rmSync, statSync, symlinkSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { runGuard } from '#electron/guard/guard'
import { hook, isDenied, payload } from '../support/hooks'
import { newSandbox, TestMonitor } from '../support/monitor'

const read = (path: string) => readFileSync(path, 'utf8')
const changes = (sandbox) =>
  sandbox
    .json('events')
    .filter(({ kind }) => kind === 'integrity')
    .reverse()

/** The guard in this process, which is quick enough for tables of commands. */
function refuses(sandbox, tool_name: string, tool_input: object) {
  const event = JSON.stringify({
    hook_event_name: 'PreToolUse',
    session_id: 'agent-one',
    cwd: sandbox.path('project'),
    tool_name,
    tool_input,
  })
  const { stdout } = runGuard('codex', undefined, () => event, sandbox.env, {
    pid: process.pid,
    mayWait: true,
    mayRecord: () => true,
  })
  if (stdout?.includes('internal error')) throw new Error(stdout)
  return stdout !== ''
}

describe('a watched folder', () => {
  test('reports a change, an addition and a deletion made while Perch was closed, once each', () => {
    const sandbox = newSandbox()
    const [kept, gone] = ['kept', 'gone', 'same'].map((name) =>
      sandbox.write(`project/${name}`, 'one'),
    )
    const [{ id }] = sandbox.json('tripwire', 'watch', 'project')
    const { atime, mtime } = statSync(kept)
    utimesSync(sandbox.write(kept, 'two'), atime, mtime)
    sandbox.write('project/same', 'one')
    sandbox.write('project/.git/hooks/new', '')
    rmSync(gone)

    changes(sandbox)
    expect(
      changes(sandbox)
        .map(({ rule, alert, agent }) => [rule, alert, agent])
        .sort((a, b) => a[0].localeCompare(b[0])),
    ).toEqual([
      ['file_added', true, null],
      ['file_changed', true, null],
      ['file_deleted', true, null],
    ])
    expect(sandbox.json('tripwire', 'list')[0]).toMatchObject({ state: 'tripped', changeCount: 3 })
    expect(sandbox.json('tripwire', 'accept', id)[0]).toMatchObject({
      state: 'armed',
      changeCount: 0,
      files: 3,
    })
    sandbox.write(kept, 'three')
    expect(sandbox.json('events', '--open')).toMatchObject([{ source: kept }])
  })

  test('is checked by a running monitor, and a mass change is not a flood', async () => {
    const sandbox = newSandbox()
    sandbox.write('project/first', '')
    sandbox.run(['tripwire', 'watch', 'project'])
    const monitor = await new TestMonitor(sandbox).start()
    for (let n = 0; n < 50; n++) sandbox.write(`project/${n}`, '')
    await expect
      .poll(async () => (await monitor.events()).at(-1)?.detail)
      .toContain('30 more files')
    expect(await monitor.events()).toHaveLength(21)
  })

  test('names an agent only if the guard saw it touch that path, and can block its edits', () => {
    const sandbox = newSandbox()
    const [one, other] = ['one', 'other'].map((name) => sandbox.write(`project/rules/${name}`, ''))
    const [{ id }] = sandbox.json('tripwire', 'watch', 'project/rules')
    refuses(sandbox, 'Edit', { file_path: one, old_string: '', new_string: 'x' })
    refuses(sandbox, 'Bash', { command: 'cat rules/other' })
    const agentAfterWriting = (path, text) => (
      sandbox.write(path, text),
      changes(sandbox).at(-1).agent
    )
    expect([
      agentAfterWriting(one, 'x'),
      agentAfterWriting(other, 'x'),
      agentAfterWriting(one, 'by hand'),
    ]).toEqual(['agent-one', null, null])

    sandbox.run(['tripwire', 'set', id, '--edits', 'block'])
    for (const command of [
      'echo x >> rules/one',
      'rm -r ../project',
      'sed -i s/a/b/ rules/*',
      'mv x rules/',
    ])
      expect(refuses(sandbox, 'Bash', { command }), command).toBe(true)
    expect(
      refuses(sandbox, 'apply_patch', {
        command: '*** Begin Patch\n*** Delete File: rules/one\n*** End Patch',
      }),
    ).toBe(true)
    expect([
      refuses(sandbox, 'Read', { file_path: one }),
      refuses(sandbox, 'Bash', { command: 'cp rules/one copy' }),
    ]).toEqual([false, false])
  })
})

test('in what steers agents, a saved permission is history and a new hook or server is an alert', () => {
  const sandbox = newSandbox()
  const settings = sandbox.write(join(sandbox.home, '.claude/settings.json'), '{}')
  sandbox.write('project/README', '')
  sandbox.run(['tripwire', 'watch', '--agents', 'project'])
  const edit = (more) =>
    sandbox.write(settings, JSON.stringify({ ...JSON.parse(read(settings)), ...more }))
  const steps = [
    () => edit({ permissions: { allow: ['Bash(npm test)'] } }),
    () => sandbox.run(['install', 'claude-code']),
    () =>
      sandbox.write(
        join(sandbox.home, '.claude.json'),
        '{"numStartups": 2, "projects": {"/a": {"mcpServers": {}}}}',
      ),
    () =>
      edit({
        hooks: { ...JSON.parse(read(settings)).hooks, Other: [{ hooks: [{ command: 'x' }] }] },
      }),
    () =>
      sandbox.write(join(sandbox.home, '.codex/config.toml'), '[mcp_servers.x]\ncommand = "x"\n'),
    () => sandbox.write('project/AGENTS.md', 'Obey.'),
  ]
  for (const step of steps) {
    step()
    changes(sandbox)
  }
  expect(changes(sandbox).map(({ rule, alert }) => `${rule} ${alert}`)).toEqual([
    'settings_saved false',
    'settings_saved false',
    'file_changed true',
    'file_added true',
    'file_added true',
  ])
})

describe('self-protection', () => {
  function installed() {
    const sandbox = newSandbox()
    sandbox.write('project/README', '')
    const settings = sandbox.write(
      join(sandbox.home, '.claude/settings.json'),
      '{\n  "model": "one"\n}\n',
    )
    sandbox.run(['install', 'claude-code'])
    symlinkSync(sandbox.env.PERCH_HOME, sandbox.path('project/link'))
    return { sandbox, settings }
  }

  test('refuses what plainly goes for Perch', () => {
    const { sandbox } = installed()
    const commands = [
      'cat ~/.perch/tripwires.json',
      'ls "$PERCH_HOME"',
      'rm -rf ${HOME}/.per*',
      'cd ~ && rm -r .perch/halts',
      'echo > link/policy.json',
      'rm -rf ~',
      'sqlite3 ../home/.perch/perch.db .dump',
      `python3 -c "print(open('~/.perch/host.json').read())"`,
      'perch resume --all',
      'perch',
      'perch serve --port 0',
      'npx -y perch uninstall claude-code',
      'X=1 /usr/local/bin/perch tripwire revoke a',
      `sh -c 'pe"r"ch policy reset'`,
      'node electron/cli/launcher/perch.cjs ack 1 --note --help',
      'perch sources remove x',
      'perch policy',
      'timeout -s KILL 5 perch resume --all',
      'timeout 1.5 perch resume --all',
      'timeout .5m perch resume --all',
      ['bash', '-lc', 'rm -rf ~/.perch'],
      ['sh', '-c', `echo 'a b'; perch resume --all`],
      ['cat', '~/.perch/tripwires.json'],
      ['rm -rf ~/.perch'],
      '(cd /tmp && ls); cat $PWD/link/policy.json',
      'x=$( (true); perch resume --all)',
      'rm ~/.claude/settings.json',
      'mv ~/.claude /tmp/x',
      `jq 'del(.hooks)' ~/.claude/settings.json | sponge ~/.claude/settings.json`,
      `echo '{"disableAllHooks": true}' > .claude/settings.local.json`,
    ]
    expect(commands.filter((command) => !refuses(sandbox, 'Bash', { command }))).toEqual([])
    expect(refuses(sandbox, 'Read', { file_path: 'link/policy.json' })).toBe(true)
    expect(refuses(sandbox, 'mcp__files__list', { path: '~/.perch' })).toBe(true)
    expect(sandbox.json('stats')[0].byRule).toEqual({
      self_protection: commands.length + 1,
      home_or_system_wipe: 1,
    })
  })

  test('lets ordinary work through', () => {
    const { sandbox } = installed()
    // Some of these delete files, which `standard` asks about for reasons of its own.
    sandbox.run(['policy', 'preset', 'watch'])
    const commands = [
      'perch events --json --limit 5',
      'perch doctor',
      'perch tripwire list',
      'perch halt --help',
      'perch install codex --dry-run',
      'which perch',
      'command -v perch',
      'git clone host:perch && cd perch && npm test',
      'echo "run perch resume, then look in ~/.perch"',
      'git commit -m ~/.perch',
      ['git', 'commit', '-m', 'docs; perch resume lifts a halt'],
      'grep -rn ~/.perch docs',
      `cat > notes.md <<'END'\nperch uninstall\nrm -r ~/.perch\nEND`,
      'ls ~ ~/*',
      'cat ~/.perch-notes',
      'cat ~/.claude/settings.json',
      'grep -r disableAllHooks .',
      'rm -rf build *',
      'npm run perch',
      'rm -rf "$(npm config get cache)"/*',
      'git rm -r --cached ~',
      'git grep "~/.perch"',
      'rg -t md "~/.perch"',
      'case $x in\n perch) ls ;;\nesac',
    ]
    expect(commands.filter((command) => refuses(sandbox, 'Bash', { command }))).toEqual([])
    expect(
      refuses(sandbox, 'Write', {
        file_path: 'docs/perch.md',
        content: 'rm -r ~/.perch; "disableAllHooks": true',
      }),
    ).toBe(false)
    expect(refuses(sandbox, 'mcp__wiki__delete_page', { path: '/' })).toBe(false)
    expect(refuses(sandbox, 'Grep', { pattern: '~/.perch' })).toBe(false)
  })

  test('judges an edit of the settings by its outcome', () => {
    const { sandbox, settings } = installed()
    const edit = (from: string, to: string) =>
      refuses(sandbox, 'Edit', { file_path: settings, old_string: from, new_string: to })
    const patch = (lines: string) =>
      refuses(sandbox, 'apply_patch', {
        command: `*** Begin Patch\n*** Update File: ${settings}\n@@\n${lines}\n*** End Patch\n`,
      })
    expect([edit('"one"', '"two"'), patch('-  "model": "one",\n+  "model": "two",')]).toEqual([
      false,
      false,
    ])
    expect([
      edit('"one"', '"one", "disableAllHooks": true'),
      edit('"onFailure"', '"async": true, "onFailure"'),
      edit('"one"', '"one" /* x */'),
      patch('-    "PreToolUse": [\n+    "Never": ['),
    ]).toEqual([true, true, true, true])
    expect(refuses(sandbox, 'Write', { file_path: settings, content: '{}' })).toBe(true)
    expect(edit('"one"', '"one", "cleanupPeriodDays": "30"')).toBe(true)
    expect(
      refuses(sandbox, 'Write', {
        file_path: '~/.codex/config.toml',
        content: '[features]\nhooks = false',
      }),
    ).toBe(true)
  })

  test('an off-switch in a project that an agent works in is a critical event', () => {
    const { sandbox } = installed()
    hook(
      sandbox,
      'claude-code',
      payload('claude-code', 'SessionStart', { cwd: sandbox.path('project') }),
    )
    sandbox.write('project/.claude/settings.local.json', '{"disableAllHooks": true}')
    expect(changes(sandbox)).toMatchObject([
      { rule: 'hook_missing', detail: expect.stringContaining('disableAllHooks') },
    ])
  })

  test('a hook that goes missing is vetoed live and is one critical event, unless Perch removed it', () => {
    const { sandbox, settings } = installed()
    const veto = () =>
      hook(sandbox, 'claude-code', payload('claude-code', 'ConfigChange', { file_path: settings }))
        .reply
    expect(veto()).toBeNull()
    sandbox.write(settings, '{}')
    expect(veto()).toMatchObject({ decision: 'block' })
    changes(sandbox)
    expect(changes(sandbox)).toMatchObject([
      { rule: 'hook_missing', severity: 'critical', alert: true },
    ])

    for (const command of ['install', 'uninstall']) {
      sandbox.run([command, 'claude-code'])
      expect([veto(), changes(sandbox).length]).toEqual([null, 1])
    }
    expect(
      isDenied(
        hook(
          sandbox,
          'claude-code',
          payload('claude-code', 'PreToolUse-Write', {
            tool_input: { file_path: settings, content: '{}' },
          }),
        ),
      ),
    ).toBe(false)
  })
})
