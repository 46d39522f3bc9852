import { spawnSync } from 'node:child_process'
import { chmodSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { isDenied, shellCall, TOKEN, WITH_TOKEN } from '../support/hooks'
import { launcherOf } from '../support/launcher'
import { newSandbox } from '../support/monitor'

test.each([
  ['claude-code', '.claude/settings.json', 'PreToolUse', { timeout: 30, onFailure: 'block' }],
  ['codex', '.codex/hooks.json', 'PreToolUse', { timeout: 30 }],
  ['gemini', '.gemini/settings.json', 'BeforeTool', { timeout: 30_000 }],
])(
  'the hook that 0.1.0 wrote for %s runs this guard after an upgrade',
  (tool, name, event, rest) => {
    const sandbox = newSandbox()
    const home = sandbox.env.PERCH_HOME
    const command = `'${launcherOf(sandbox)}' ${tool} ${event}`
    const hooks = { [event]: [{ hooks: [{ type: 'command', command, ...rest }] }] }
    const settings = JSON.stringify({ hooks }, null, 2)
    const file = sandbox.write(join(sandbox.home, name), settings)
    const installs = [{ tool, project: null, file, time: Date.now(), createdFile: true }]
    sandbox.write(join(home, 'installs.json'), JSON.stringify({ version: 1, installs }))
    for (const program of ['perch-hook', 'guard.cjs', 'loader.cjs'])
      chmodSync(sandbox.write(join(home, 'bin', program), 'older'), 0o700)

    sandbox.json('agents')

    const isRefused = (text: string) => {
      const input = JSON.stringify(shellCall(tool, { tool_input: { command: text } }))
      const env = { ...sandbox.env, ...WITH_TOKEN }
      const { status, stdout } = spawnSync('/bin/sh', ['-c', command], {
        input,
        env,
        encoding: 'utf8',
      })
      expect(status).toBe(0)
      return isDenied({ reply: stdout ? JSON.parse(stdout) : null })
    }
    expect([isRefused('ls'), isRefused(`echo ${TOKEN}`)]).toEqual([false, true])
    expect(readFileSync(file, 'utf8')).toBe(settings)
  },
)
