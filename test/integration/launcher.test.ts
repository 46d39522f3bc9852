import { spawnSync } from 'node:child_process'
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { PASSED_VARIABLES } from '#electron/install/warm-protocol'
import { launcherBatch, launcherScript } from '#electron/install/launcher-script'
import { AGENT_KINDS, AGENTS } from '#shared/agents/kinds'
import { isDenied, payload, shellCall, TOKEN, WITH_TOKEN } from '../support/hooks'
import { launch, launcherOf } from '../support/launcher'
import { isProgramMissing } from '../support/missing-tools'
import { newSandbox } from '../support/monitor'

function installed() {
  const sandbox = newSandbox()
  sandbox.run(['install', 'claude-code'])
  return { sandbox, bin: dirname(launcherOf(sandbox)) }
}

const leak = shellCall('claude-code', { tool_input: { command: TOKEN } })

test('the filled-in script passes shellcheck', ({ skip }) => {
  const input = launcherScript({ node: "/Zoë's $HOME/node", app: '' })
  const { error, stdout } = spawnSync('shellcheck', ['--severity=warning', '-'], { input })
  if (error) skip(process.platform !== 'linux' || isProgramMissing('shellcheck'))
  expect(String(stdout)).toBe('')
})

test('the variables that profiles name can be written into a script', () => {
  expect(PASSED_VARIABLES.filter((name) => !/^[A-Z_][A-Z\d_]*$/i.test(name))).toEqual([])
})

test.each([`it's "a" $(touch ran) \`touch ran\` \\ *`, "'{{app}}' {{node}} $& $'", 'two\nlines é'])(
  'a Node in a folder named %j is started',
  async (name) => {
    const { sandbox } = installed()
    const node = join(dirname(sandbox.write(`${name}/empty`, '')), 'node')
    symlinkSync(process.execPath, node)
    sandbox.write(launcherOf(sandbox), launcherScript({ node, app: '' }))
    const answer = await launch(sandbox, leak, { env: { ...WITH_TOKEN, PATH: '/nowhere' } })
    expect([isDenied(answer), answer.stderr]).toEqual([true, ''])
    expect(existsSync(sandbox.path('ran'))).toBe(false)
  },
)

test('without a guard, only calls and results are blocked, and the message names the settings', () => {
  const { sandbox, bin } = installed()
  rmSync(join(bin, 'guard.cjs'))
  const run = (...args: string[]) =>
    spawnSync(launcherOf(sandbox), args, { env: sandbox.env, input: '{}', encoding: 'utf8' })
  const batch = launcherBatch({ node: '', app: '' })
  for (const kind of AGENT_KINDS) {
    expect(run(kind).status).toBe(2)
    for (const [event, phase] of Object.entries(AGENTS[kind].hook.events)) {
      const blocks = phase === 'call' || phase === 'result'
      expect(run(kind, event).status === 2, `${kind} ${event}`).toBe(blocks)
      expect(batch.includes(`"${kind} ${event}"`), `${kind} ${event}`).toBe(blocks)
    }
  }
  expect(run('codex', 'PreToolUse').stderr).toContain(
    '~/.claude/settings.json, ~/.codex/hooks.json, ~/.gemini/settings.json',
  )
})

test('an older installation is replaced by the next command, and its caches are removed', async () => {
  const { sandbox, bin } = installed()
  const current = readFileSync(launcherOf(sandbox), 'utf8')
  rmSync(join(bin, 'warm-client.pl'))
  for (const name of ['perch-hook', 'guard.cjs', 'loader.cjs', 'PreToolUse.plain.cache'])
    chmodSync(sandbox.write(join(bin, name), 'older'), 0o700)
  sandbox.run(['agents'])
  expect(readFileSync(launcherOf(sandbox), 'utf8')).toBe(current)
  expect(readdirSync(bin).filter((name) => /\.(cache|pl)$/.test(name))).toEqual(['warm-client.pl'])
  expect(isDenied(await launch(sandbox, leak, { env: WITH_TOKEN }))).toBe(true)
})

test('the code cache grows over the first events, and is written again only if it is damaged', async () => {
  const { sandbox, bin } = installed()
  const cache = join(bin, 'PreToolUse.cache')
  await launch(sandbox, payload('claude-code', 'PreToolUse-Edit'))
  const ofEdit = readFileSync(cache)
  for (let n = 0; n < 7; n++) await launch(sandbox, shellCall('claude-code'))
  const first = readFileSync(cache)
  expect(first.length).toBeGreaterThan(ofEdit.length * 1.05)
  await launch(sandbox, leak, { env: WITH_TOKEN })
  expect(readFileSync(cache).equals(first)).toBe(true)

  sandbox.write(cache, Buffer.from(first).fill(0, 0, 64))
  expect(isDenied(await launch(sandbox, leak, { env: WITH_TOKEN }))).toBe(true)
  expect(readFileSync(cache).subarray(0, 4)).toEqual(first.subarray(0, 4))
})

test('the guard is pure ASCII, which Node reads in half the time', () => {
  const guard = readFileSync(join(installed().bin, 'guard.cjs'), 'utf8')
  // The build cannot escape what stands in a raw template.
  expect(guard.match(/.{0,30}\P{ASCII}/gu)).toBeNull()
})
