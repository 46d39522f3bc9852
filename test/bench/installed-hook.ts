import { spawnSync } from 'node:child_process'
import { DECOY_KINDS } from '#shared/detection/tripwires/kinds'
import { payload, WITH_TOKEN } from '../support/hooks'
import { launcherOf } from '../support/launcher'
import { sample } from '../support/logs'
import { median } from './report'

export type Command = [file: string, args: string[], input?: string]

export function timeOf(sandbox, [file, args, input]: Command) {
  const start = performance.now()
  const { status, stdout, stderr } = spawnSync(file, args, {
    input,
    env: { ...sandbox.env, ...WITH_TOKEN },
    maxBuffer: 2 ** 25,
  })
  const ms = performance.now() - start
  if (status !== 0 || (stdout.length > 0 && !stdout.includes('updatedToolOutput')))
    throw new Error(`${file} objected: ${String(stdout)}${String(stderr)}`)
  return ms
}

/** The median time of each command. They take turns, so that a busy moment hits all alike. */
export function race(sandbox, commands: Command[], rounds = 60) {
  const times = Array.from({ length: rounds }, () =>
    commands.map((command) => timeOf(sandbox, command)),
  )
  return commands.map((_, at) => median(times.map((round) => round[at])))
}

export const bareNode = (sandbox): Command => [process.execPath, [sandbox.write('empty.cjs', '')]]

/** The allowlist, the canary token, 100 decoys, watched files, masking and a custom rule. Gives the command for an event. */
export async function withEverythingOn(sandbox) {
  sandbox.run(['install', 'claude-code'])
  sandbox.run(['policy', 'allowlist', 'enforce', 'Bash', 'Edit', 'mcp__github__*'])
  sandbox.run(['tripwire', 'watch', '--agents', sandbox.root])
  sandbox.run(['leaks', 'respond', 'all', 'mask'])
  sandbox.run(['rules', 'import', sample('sonomos/current/rules.d')])
  const { call, stop } = await sandbox.serve()
  for (let n = 0; n < 100; n++) await call('tripwires.create', { kind: DECOY_KINDS[n % 5] })
  await stop()
  return (name: string, fields = {}): Command => [
    launcherOf(sandbox),
    ['claude-code', name.split('-')[0]],
    JSON.stringify(payload('claude-code', name, { cwd: sandbox.root, ...fields })),
  ]
}

/** Claude Code's three hooks for one call, each started through a shell as the agent does. */
export const hooksOfCall = (event) =>
  ['PreToolUse-Bash', 'PostToolUse-Bash', 'PostToolBatch-Bash'].map((name): Command => {
    const [file, args, input] = event(name)
    return ['/bin/sh', ['-c', `'${file}' ${args.join(' ')}`], input]
  })
