import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DECOY_KINDS } from '#shared/detection/tripwires/kinds'
import { payload, WITH_TOKEN } from '../support/hooks'
import { ROOT } from '../support/sandbox'
import { median, report } from './report'
import { launcherOf, untilWarm } from '../support/launcher'
import { writeHistory } from './history'
import { sample } from '../support/logs'

type Command = [file: string, args: string[], input?: string]

const ROUNDS = 60
/** Times bare Node, for one event with the app closed. */
const EVENT_TARGET = 2.2
/** Times two Python starts, for a tool call with the monitor running. */
const CALL_TARGET = 0.5

/** The median time of each command. They take turns, so that a busy moment hits all alike. */
export function race(sandbox, commands: Command[], rounds = ROUNDS) {
  const samples = commands.map((): number[] => [])
  for (let round = 0; round < rounds; round++) {
    commands.forEach(([file, args, input], at) => {
      const start = performance.now()
      const { status, stdout } = spawnSync(file, args, {
        input,
        env: { ...sandbox.env, ...WITH_TOKEN },
        maxBuffer: 2 ** 24,
      })
      samples[at].push(performance.now() - start)
      if (status !== 0 || (stdout.length > 0 && !stdout.includes('updatedToolOutput')))
        throw new Error(`The guard objected: ${String(stdout)}`)
    })
  }
  return samples.map(median)
}

export function installedHook(sandbox) {
  sandbox.run(['install', 'claude-code'])
  sandbox.run(['policy', 'allowlist', 'enforce', 'Bash', 'Edit', 'mcp__github__*'])
  const launcher = launcherOf(sandbox)
  return (name: string, fields = {}): Command => [
    launcher,
    ['claude-code', name.split('-')[0]],
    JSON.stringify(payload('claude-code', name, fields)),
  ]
}

/** The allowlist, the canary token, 100 decoys, watched files, masking and a custom rule. */
export async function withEverythingOn(sandbox) {
  const event = installedHook(sandbox)
  sandbox.run(['tripwire', 'watch', '--agents', sandbox.root])
  sandbox.run(['leaks', 'respond', 'all', 'mask'])
  sandbox.run(['rules', 'import', sample('sonomos/current/rules.d')])
  const { call, stop } = await sandbox.serve()
  for (let n = 0; n < 100; n++) await call('tripwires.create', { kind: DECOY_KINDS[n % 5] })
  await stop()
  return event
}

/** All that the installed hooks add to one tool call, each started through a shell as the agent does. */
export async function call(sandbox) {
  const event = await withEverythingOn(sandbox)
  const python: Command = ['/usr/bin/python3', ['-c', 'import json,os,sys,datetime']]
  const hooks = ['PreToolUse-Bash', 'PostToolUse-Bash', 'PostToolBatch-Bash'].map(
    (name): Command => {
      const [file, args, input] = event(name)
      return ['/bin/sh', ['-c', `'${file}' ${args.join(' ')}`], input]
    },
  )
  function measure(name: string, { rounds = ROUNDS, target = 0 } = {}) {
    const [first, second, ...times] = race(sandbox, [python, python, ...hooks], rounds)
    report(
      name,
      times.reduce((sum, time) => sum + time),
      'two Python starts',
      first + second,
      target,
    )
  }
  measure('app closed')
  const server = await sandbox.serve()
  await untilWarm(sandbox)
  measure('monitor running', { target: CALL_TARGET })
  await server.call('history.import', { paths: [writeHistory(sandbox, 500_000)] })
  measure('monitor importing', { rounds: 20 })
  if ((await server.call('jobs.list', {}))[0].state !== 'running')
    throw new Error('The import ended too soon.')
}

/** Single events through the installed launcher with the app closed, and large results either way. */
export async function hook(sandbox) {
  const event = await withEverythingOn(sandbox)
  const bareNode: Command = [process.execPath, [sandbox.write('empty.cjs', '')]]

  const names = ['PreToolUse-Bash', 'PreToolUse-Edit', 'PostToolUse-Bash', 'PostToolUse-Edit']
  const [bare, ...times] = race(sandbox, [bareNode, ...names.map((name) => event(name))])
  names.forEach((name, at) =>
    report(`${name}, 100 tripwires`, times[at], 'bare Node', bare, EVENT_TARGET),
  )

  const result = (stdout: string) => event('PostToolUse-Bash', { tool_response: { stdout } })
  const code = readFileSync(
    join(ROOT, 'node_modules/react-dom/cjs/react-dom-client.development.js'),
    'utf8',
  ).repeat(2)
  const lockfile = readFileSync(join(ROOT, 'package-lock.json'), 'utf8').repeat(8)
  const results = ['ok', code, lockfile].map((text) => result(text.slice(0, 1e6)))
  function measureLarge(state: string) {
    const [node, small, ...large] = race(sandbox, [bareNode, ...results], 30)
    report(`1 MB of code adds, ${state}`, large[0] - small, 'bare Node', node)
    report(`1 MB of lockfile adds, ${state}`, large[1] - small, 'bare Node', node)
  }
  measureLarge('app closed')
  await sandbox.serve()
  await untilWarm(sandbox)
  measureLarge('monitor running')
}
