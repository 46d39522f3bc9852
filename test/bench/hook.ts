import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { payload, WITH_TOKEN } from '../support/hooks'
import { median, report } from './report'

const ROUNDS = 60

/** The median time of each command. They take turns, so that a busy moment hits all alike. */
export function race(
  sandbox,
  commands: [file: string, args: string[], input?: string][],
  rounds = ROUNDS,
) {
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
  return (name: string, fields = {}): [string, string[], string] => [
    launcher,
    ['claude-code', name.split('-')[0]],
    JSON.stringify(payload('claude-code', name, fields)),
  ]
}

export function hook(sandbox) {
  const event = installedHook(sandbox)
  const names = ['PreToolUse-Bash', 'PostToolUse-Edit', 'PostToolBatch-Bash']
  const [bare, ...times] = race(sandbox, [
    [process.execPath, [sandbox.write('empty.cjs', '')]],
    ...names.map((name) => event(name)),
  ])
  names.forEach((name, at) => report(name, times[at], 'bare Node', bare))
}
