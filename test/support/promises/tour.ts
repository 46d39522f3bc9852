// Uses every feature under the given umask, and prints the permissions of all that Perch wrote.
import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { hook, payload, shellCall, TOOLS } from '../hooks'
import { launch, untilWarm } from '../launcher'
import { finding, sample } from '../logs'
import { CLEAN, writeTranscript } from '../review'
import { BIN, Sandbox } from '../sandbox'
import { modesUnder, namesUnder } from './modes'

const sandbox = new Sandbox()
const log = sandbox.write('logs/findings.jsonl', '')
const watched = sandbox.write('project/deploy.sh', 'true\n')
const rule = { name: 'work_order', pattern: 'WO-\\d{4}', severity: 'high' }
const rules = sandbox.write('rules.json', JSON.stringify(rule))
const judge = sandbox.write(
  'judge.sh',
  `cat >/dev/null; echo '${JSON.stringify({ ...CLEAN, hits: [] })}'`,
)
const token = `ghp_${randomBytes(18).toString('hex')}`
const personal = `Use ${token} at https://billing.test/WO-1234, mail mara.voss@fastmail.com or call +44 20 7946 0958`
const transcript = writeTranscript(sandbox, [{ prompt: personal }, { say: 'Done.' }])
const known = namesUnder(sandbox.root)
const modes = new Set<string>()
const look = () => modesUnder(sandbox.root, known).forEach((line) => modes.add(line))

function perch(line: string, ...more: string[]) {
  const { status, stdout, stderr } = sandbox.run([...line.split(' '), ...more])
  // 1 is also how these say that they found something.
  if (status !== 0 && !(status === 1 && /^(scan|doctor)/.test(line)))
    throw new Error(`perch ${line} ended with ${status}: ${stderr}`)
  look()
  return stdout
}

async function until(isDone: () => unknown) {
  for (let waited = 0; !(await isDone()); waited += 100) {
    if (waited > 60_000) throw new Error(`Still not so: ${String(isDone)}`)
    await sleep(100)
  }
  look()
}

async function guard() {
  // First, so that it is the guard that makes the data folder.
  hook(sandbox, 'claude-code', payload('claude-code', 'UserPromptSubmit', { prompt: personal }))
  look()
  for (const tool of TOOLS) perch(`install ${tool}`)
  perch('install claude-code --project project')
  perch('rules import', rules)
  perch('leaks respond pii mask')
  perch('policy halt --after 5')
  perch('tripwire watch', watched)
  perch('tripwire plant env project/secrets/.env')
  const command = `echo '${readFileSync(sandbox.path('project/secrets/.env'), 'utf8')} ${personal}'`
  for (const tool of TOOLS)
    await launch(sandbox, shellCall(tool, { tool_input: { command } }), { tool })
  perch('halt --all')
  perch('resume --all')
  perch('doctor')
}

async function app() {
  const { call, origin, stop } = await sandbox.serve(['serve', '--port', '0', '--watch', log])
  await (await fetch(origin)).text()
  await untilWarm(sandbox)
  await launch(sandbox, shellCall('claude-code'))
  const follow = ['export', '--follow', '--from-start', '-o', 'follow.jsonl']
  const follower = sandbox.spawn(process.execPath, [BIN, ...follow])
  sandbox.append(log, finding('https://billing.test/'))
  await until(
    async () => (await call('events.count', { filter: { search: 'billing.test' } })).count,
  )
  await until(() => namesUnder(sandbox.root).some((name) => /exports\/.*json$/.test(name)))
  await follower.stop()
  await stop()

  const demo = await sandbox.serve(['demo', '--serve', '--port', '0'])
  await until(async () => (await demo.call('events.count', { filter: {} })).count)
  await demo.stop()
}

function history() {
  perch('import', sample('fullsend/hooks.jsonl'))
  perch('backtest', sample('fullsend/hooks.jsonl'))
  perch('scan', transcript)
  perch('scan --history')
  perch('review enable --yes --command', `sh ${judge}`)
  perch('review', transcript)
  perch('ack 1')
  perch('snooze --rule tool_blocked')
  perch('spikes --sensitivity high')
  perch('retention --events 900d')
  perch('export -o events.csv')
  perch('verify')
  perch('uninstall claude-code')
  perch('erase --yes')
}

process.umask(process.argv[2])
try {
  await guard()
  await app()
  history()
  console.log(JSON.stringify([...modes]))
} finally {
  await sandbox.dispose()
}
