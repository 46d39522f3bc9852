import { execFileSync } from 'node:child_process'
import { untilWarm } from '../support/launcher'
import { writeHistory } from './history'
import { bareNode, hooksOfCall, race, withEverythingOn, type Command } from './installed-hook'
import { report, sum } from './report'

/** Times bare Node, for one event with the app closed. */
const EVENT_TARGET = 2.2
/** Times two Python starts, for a tool call with the monitor running. */
const CALL_TARGET = 0.5
const SAFETY_NET = 'cc-safety-net@2.4.5'

/** What the hooks add to one tool call, beside what fullsend's two Python hooks cost. */
export function measureCall(sandbox, event, name: string, { rounds = 60, target = 0 } = {}) {
  const python: Command = ['/usr/bin/python3', ['-c', 'import json,os,sys,datetime']]
  const [first, second, ...times] = race(sandbox, [python, python, ...hooksOfCall(event)], rounds)
  report(name, sum(times), 'two Python starts', first + second, target)
}

export async function call(sandbox) {
  const event = await withEverythingOn(sandbox)
  measureCall(sandbox, event, 'app closed')
  const server = await sandbox.serve()
  await untilWarm(sandbox)
  measureCall(sandbox, event, 'monitor running', { rounds: 200, target: CALL_TARGET })
  await server.call('history.import', { paths: [writeHistory(sandbox, 500_000)] })
  measureCall(sandbox, event, 'monitor importing', { rounds: 20 })
  if ((await server.call('jobs.list', {}))[0].state !== 'running')
    throw new Error('The import ended too soon.')
}

/** Fetches the other hook from npm, and makes sure that it judges the events that it is given. */
function installSafetyNet(sandbox, event): (input?: string) => Command {
  const folder = sandbox.path('safety-net')
  execFileSync('npm', ['install', '--prefix', folder, '--ignore-scripts', '--silent', SAFETY_NET])
  const args = [`${folder}/node_modules/.bin/cc-safety-net`, 'hook', '--coding-cli']
  const [, , input] = event('PreToolUse-Bash', { tool_input: { command: 'git reset --hard' } })
  if (!execFileSync(process.execPath, args, { input, env: sandbox.env }).includes('deny'))
    throw new Error(`${SAFETY_NET} did not judge the event.`)
  return (text) => [process.execPath, args, text]
}

/** Single events through the installed launcher, with the app closed. */
export async function hook(sandbox) {
  const event = await withEverythingOn(sandbox)
  const safetyNet = installSafetyNet(sandbox, event)
  const names = ['PreToolUse-Bash', 'PreToolUse-Edit', 'PostToolUse-Bash', 'PostToolUse-Edit']
  const own = names.map((name) => event(name))
  // The other hook looks only at calls.
  const others = own.slice(0, 2).map(([, , input]) => safetyNet(input))
  const [bare, ...times] = race(sandbox, [bareNode(sandbox), ...own, ...others])
  names.forEach((name, at) => report(name, times[at], 'bare Node', bare, EVENT_TARGET))
  times.slice(names.length).forEach((ms, at) => report(names[at], times[at], SAFETY_NET, ms, 1))
}
