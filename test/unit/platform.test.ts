import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { AGENT_KINDS, AGENTS } from '#shared/agents/kinds'
import { hookGroups, withHooks, withoutHooks } from '#electron/install/hook-entries'
import { appImageScript, launcherBatch } from '#electron/install/launcher-script'
import { bareEnvironment, hasDisplay, PLATFORM, withUsualPath } from '#electron/platform/platform'
import { killGroup, ownGroup } from '#electron/platform/kill'
import { powerShellQuote, shellCommand, shellQuote } from '#electron/platform/shell'
import { parseProcessList } from '#electron/platform/windows-processes'
import { processInfo } from '#electron/platform/processes'
import { readdirSync } from 'node:fs'
import { loginWords } from '#electron/main/autostart'
import { dataFolder, homeFolder } from '#electron/platform/places'
import { newSandbox } from '../support/monitor'

const posixTest = test.skipIf(PLATFORM === 'windows')
const awkward = fc.string({ unit: fc.constantFrom(...'aZ \'"’$`\\%&;()é*'.split('')) })

describe('paths', () => {
  test('only Linux can be without a display', () => {
    expect([hasDisplay({}, 'linux'), hasDisplay({ WAYLAND_DISPLAY: 'w' }, 'linux')]).toEqual([
      false,
      true,
    ])
    expect([hasDisplay({}, 'mac'), hasDisplay({}, 'windows')]).toEqual([true, true])
  })

  test('managed settings are where each system keeps them', () => {
    expect(AGENTS['claude-code'].files.managedSettings.mac).toMatch(/^\/Library\//)
    expect(AGENTS['claude-code'].files.managedSettings.windows).toMatch(/^C:\\Program Files\\/)
  })

  test('the usual folders join PATH, under the name that it has', () => {
    expect(withUsualPath({}, '/h', 'linux')).toEqual({ PATH: '/h/.local/bin:/h/.claude/local' })
    expect(withUsualPath({ PATH: '/bin' }, '/h', 'mac').PATH).toMatch(/^\/bin:.*:\/opt\/homebrew/)
    expect(withUsualPath({ Path: 'C:\\x' }, 'C:\\h', 'windows')).toEqual({
      Path: 'C:\\x;C:\\h\\.local\\bin;C:\\h\\.claude\\local',
    })
  })

  test('a bare environment keeps only what starting a program takes', () => {
    const env = { PATH: 'p', SystemRoot: 's', PATHEXT: 'e', API_KEY: 'k' }
    expect(bareEnvironment(env, 'mac')).toEqual({ PATH: 'p' })
    expect(bareEnvironment(env, 'windows')).toEqual({ PATH: 'p', SystemRoot: 's', PATHEXT: 'e' })
  })

  test('an AppImage is started by its file, and another app’s variables are ignored', () => {
    const env = { APPIMAGE: '/apps/Perch.AppImage', APPDIR: '/tmp/.mount_a' }
    expect(appImageScript('/tmp/.mount_a/perch', env)).toContain("exec '/apps/Perch.AppImage'")
    expect(appImageScript('/tmp/.mount_ab/perch', env)).toBeNull()
    expect(appImageScript('', env)).toBeNull()
  })
})

describe('quoting', () => {
  posixTest('sh gets back any text', () => {
    const texts = fc.sample(awkward, 200)
    const line = `printf '%s\\n' ${texts.map(shellQuote).join(' ')}`
    expect(String(execFileSync(...shellCommand(line)))).toBe(`${texts.join('\n')}\n`)
  })

  test('PowerShell’s quotes are doubled', () => {
    expect(powerShellQuote("C:\\O'Neil’s")).toBe("'C:\\O''Neil’’s'")
    expect(powerShellQuote('C:\\$a')).toBe("('C:\\$' + 'a')")
  })

  test('no quoted text holds a variable for Gemini CLI to expand', () => {
    fc.assert(
      fc.property(awkward, (text) => {
        expect(shellQuote(text) + powerShellQuote(text)).not.toMatch(/\$[\w{]/)
      }),
    )
  })
})

describe('the hook on Windows', () => {
  const hookOf = (tool, home: string) =>
    hookGroups(tool, `${home}\\bin\\perch-hook.cmd`, 'windows').SessionStart.hooks[0]

  test('is written for the shell that each agent uses', () => {
    expect(hookOf('claude-code', 'C:\\p')).toMatchObject({
      shell: 'powershell',
      command: expect.stringMatching(/^& 'C:\\p\\bin\\perch-hook.cmd' claude-code SessionStart; /),
    })
    expect(hookOf('gemini', 'C:\\p')).not.toHaveProperty('shell')
    expect(hookOf('codex', 'C:\\p').command).toBe('C:\\p\\bin\\perch-hook.cmd codex SessionStart')
    expect(hookOf('codex', 'C:\\my p').command).toMatch(/^& 'C:\\my p/)
  })

  test('is recognised and removed, wherever the data folder is', () => {
    const settings = '{\n  "model": "x"\n}\n'
    fc.assert(
      fc.property(
        fc.constantFrom(
          ...AGENT_KINDS.filter((kind) => typeof AGENTS[kind].settings.hookFormat !== 'string'),
        ),
        awkward,
        (tool, name) => {
          const groups = hookGroups(tool, `C:\\${name}\\bin\\perch-hook.cmd`, 'windows')
          const installed = withHooks(settings, groups)
          expect(withHooks(installed, groups)).toBe(installed)
          expect(withoutHooks(installed, settings)).toBe(settings)
        },
      ),
      { numRuns: 20 },
    )
  })

  test('has a batch file that survives its paths', () => {
    const batch = launcherBatch({ node: 'C:\\100% (x86)\\node.exe', app: '' })
    expect(batch).toContain('set "node=C:\\100%% (x86)\\node.exe"\r\n')
    expect(batch).not.toMatch(/[^\r]\n|chcp/)
    expect(launcherBatch({ node: '', app: 'C:\\Zoë\\Perch.exe' })).toMatch(/chcp 65001[^]*Zoë/)
  })
})

describe('processes', () => {
  test('Windows’ list is read, and a parent’s pid that was reused is dropped', () => {
    const all = parseProcessList(
      '\uFEFF4 0 100 \r\n8 4 200 "C:\\Program Files\\node.exe" C:\\cli.js --x="a b"\r\n12 8 150 cmd\r\nnoise\r\n',
    )
    expect([...all.values()]).toEqual([
      { pid: 4, parentPid: 0, started: '100', words: [] },
      {
        pid: 8,
        parentPid: 4,
        started: '200',
        words: ['C:/Program Files/node.exe', 'C:/cli.js', '--x=a b'],
      },
      { pid: 12, parentPid: 0, started: '150', words: ['cmd'] },
    ])
  })

  posixTest('the look-up for macOS works with a real ps', () => {
    expect(processInfo(process.pid, 'mac')).toMatchObject({
      parentPid: process.ppid,
      started: expect.stringMatching(/\d\d:\d\d:\d\d \d{4}$/),
    })
  })

  posixTest('killing a group ends what the child has started', async () => {
    const child = spawn(...shellCommand('sleep 30 & echo $!; wait'), ownGroup())
    const grandchild = Number(await once(child.stdout, 'data'))
    expect(processInfo(grandchild)).not.toBeNull()
    killGroup(child.pid!)
    await expect.poll(() => processInfo(grandchild)).toBeNull()
  })
})

test('on Windows the home is the profile, and an earlier data folder under HOME is still found', () => {
  const sandbox = newSandbox()
  const env = { HOME: sandbox.home, USERPROFILE: sandbox.path('profile') }
  const folders = () => [homeFolder(env, 'windows'), dataFolder(env, 'windows')]
  expect(folders()).toEqual([env.USERPROFILE, sandbox.path('profile', '.perch')])
  sandbox.write('home/.perch/policy.json', '{}')
  expect(folders()).toEqual([env.USERPROFILE, sandbox.path('home', '.perch')])
})

test('on Windows a missing launcher blocks a call, and does not refuse a prompt', () => {
  const groups = JSON.stringify(hookGroups('gemini', 'C:\\data\\bin\\perch-hook.cmd', 'windows'))
  expect(groups).toMatch(/BeforeTool; [^;]*Max\(2,/)
  expect(groups).toMatch(/BeforeAgent; [^;]*Max\(1,/)
})

test('login arguments are quoted once, by Perch or by Electron', () => {
  expect(['41.9.0', '42.0.0'].map((version) => loginWords(['a b'], version))).toEqual([
    ['"a b"'],
    ['a b'],
  ])
})

test('every tray icon has a template image for macOS', () => {
  const names = readdirSync('resources/tray')
  const plain = names.filter((name) => !name.includes('Template'))
  expect(names).toEqual(
    expect.arrayContaining(plain.map((name) => name.replace(/[@.]/, 'Template$&'))),
  )
})
