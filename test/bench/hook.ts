import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DECOY_KINDS } from '#shared/tripwires/kinds'
import { payload, WITH_TOKEN } from '../support/hooks'
import { ROOT } from '../support/sandbox'
import { median, report } from './report'

type Command = [file: string, args: string[], input?: string]

const ROUNDS = 60

/** The median time of each command. They take turns, so that a busy moment hits all alike. */
export function race(sandbox, commands: Command[], rounds = ROUNDS) {
  const samples = commands.map((): number[] => [])
  for (let round = 0; round < rounds; round++) {
    commands.forEach(([file, args, input], at) => {
      const start = performance.now()
      const { status, stdout } = spawnSync(file, args, {
        input,
        env: { ...sandbox.env, ...WITH_TOKEN },
      })
      samples[at].push(performance.now() - start)
      if (status !== 0 || stdout.length > 0)
        throw new Error(`The guard objected: ${String(stdout)}`)
    })
  }
  return samples.map(median)
}

export function installedHook(sandbox) {
  sandbox.run(['install', 'claude-code'])
  sandbox.run(['policy', 'allowlist', 'enforce', 'Bash', 'Edit', 'mcp__github__*'])
  const launcher = join(sandbox.env.PERCH_HOME, 'bin/perch-hook')
  return (name: string, fields = {}): Command => [
    launcher,
    ['claude-code', name.split('-')[0]],
    JSON.stringify(payload('claude-code', name, fields)),
  ]
}

/** Through the installed launcher, with the allowlist, the canary token and watched files all on. */
export async function hook(sandbox) {
  const event = installedHook(sandbox)
  const bareNode: Command = [process.execPath, [sandbox.write('empty.cjs', '')]]
  sandbox.run(['tripwire', 'watch', '--agents', sandbox.root])
  const { call, stop } = await sandbox.serve()
  for (let n = 0; n < 100; n++) await call('tripwires.create', { kind: DECOY_KINDS[n % 5] })
  await stop()

  const names = ['PreToolUse-Bash', 'PreToolUse-Edit', 'PostToolUse-Edit', 'PostToolBatch-Bash']
  const [bare, ...times] = race(sandbox, [bareNode, ...names.map((name) => event(name))])
  names.forEach((name, at) => report(`${name}, 100 tripwires`, times[at], 'bare Node', bare))

  const result = (stdout: string) => event('PostToolUse-Bash', { tool_response: { stdout } })
  const code = readFileSync(
    join(ROOT, 'node_modules/react-dom/cjs/react-dom-client.development.js'),
    'utf8',
  ).repeat(2)
  const lockfile = readFileSync(join(ROOT, 'package-lock.json'), 'utf8').repeat(8)
  const [small, ...large] = race(
    sandbox,
    [result('ok'), ...[code, lockfile].map((text) => result(text.slice(0, 1e6)))],
    30,
  )
  report('added by a 1 MB result of code', large[0] - small, 'bare Node', bare)
  report('added by a 1 MB result of lockfile', large[1] - small, 'bare Node', bare)
}
