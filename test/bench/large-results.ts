import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Random } from '#shared/util/random'
import { WITH_TOKEN } from '../support/hooks'
import { untilWarm } from '../support/launcher'
import { ROOT } from '../support/sandbox'
import { bareNode, hooksOfCall, race, timeOf, withEverythingOn } from './installed-hook'
import { median, percentile, repeated, report, sum, withCost } from './report'

/** Times bare Node, for what 1 MB adds with the monitor running. */
const MEGABYTE_TARGET = 2
/** Times the usual call, for the slowest in a hundred beside a 9 MB result. */
const CROWDED_TARGET = 3

const textOf = (file: string, length: number) =>
  ''.padEnd(length, readFileSync(join(ROOT, file), 'utf8'))
const code = (length: number) =>
  textOf('node_modules/react-dom/cjs/react-dom-client.development.js', length)

/** Each has an email address, a phone number and a social security number of their own. */
export function peopleCsv(count: number) {
  const random = new Random(7)
  const rows = Array.from({ length: count }, (_, n) => {
    const first = random.pick(['Ada', 'Ben', 'Chloe', 'Dev', 'Elif', 'Femi', 'Gus', 'Hana'])
    const last = random.pick(['Okafor', 'Berg', 'Tanaka', 'Silva', 'Novak', 'Reyes', 'Kaur'])
    const email = `${first}.${last}${n}@${random.pick(['gmail.com', 'outlook.com', 'yahoo.com'])}`
    const phone = `(${random.pick([212, 312, 415, 617])}) ${random.between(600, 899)}-${random.between(1000, 9999)}`
    const ssn = `${random.between(100, 665)}-${random.between(10, 99)}-${random.between(1000, 9999)}`
    return [n + 1, first, last, email.toLowerCase(), phone, ssn].join(',')
  })
  return ['id,first_name,last_name,email,phone,ssn', ...rows].join('\n')
}

async function measureTable(sandbox, [, args, input]) {
  const rounds = await repeated(5, async () => {
    const { cpuMs } = await withCost(sandbox, (env) => {
      const { stdout } = sandbox.run(['hook', ...args], { input, env: { ...env, ...WITH_TOKEN } })
      if (!stdout.includes('updatedToolOutput') || /@gmail|\d{3}-\d\d-\d{4}/.test(stdout))
        throw new Error('The table was not masked.')
    })
    return cpuMs
  })
  const [bare] = race(sandbox, [bareNode(sandbox)], 20)
  report('processor time for a CSV of 50,000 people', median(rounds), 'bare Node', bare)
}

/** Another agent sends one such result after the other for as long as the calls are timed. */
async function measureCrowded(sandbox, event, [file, args, input]) {
  const timeCalls = (count: number) =>
    repeated(count, () => sum(hooksOfCall(event).map((hook) => timeOf(sandbox, hook))))
  const usual = median(await timeCalls(200))
  const [result, stop] = [sandbox.write('result.json', input), sandbox.path('stop')]
  const loop = 'result=$1 stop=$2; shift 2; until [ -e "$stop" ]; do "$@" <"$result" || exit; done'
  const other = sandbox.spawn('/bin/sh', ['-c', loop, 'sh', result, stop, file, ...args], {
    env: WITH_TOKEN,
  })
  const crowded = await timeCalls(500)
  sandbox.write(stop, '')
  if ((await other.exited) !== 0 || other.output.stdout)
    throw new Error(`The guard objected: ${other.output.stdout}${other.output.stderr}`)
  const p99 = percentile(crowded, 0.99)
  report('p99 of a call beside a 9 MB result', p99, 'the usual call', usual, CROWDED_TARGET)
}

export async function large(sandbox) {
  const event = await withEverythingOn(sandbox)
  const result = (stdout: string) =>
    event('PostToolUse-Bash', { session_id: 'reader', tool_response: { stdout } })
  const results = ['ok', code(1e6), textOf('package-lock.json', 1e6)].map(result)
  function measure(state: string, target?: number) {
    const [node, small, ...times] = race(sandbox, [bareNode(sandbox), ...results], 30)
    report(`1 MB of code adds, ${state}`, times[0] - small, 'bare Node', node, target)
    report(`1 MB of lockfile adds, ${state}`, times[1] - small, 'bare Node', node, target)
  }
  measure('app closed')
  await measureTable(sandbox, result(peopleCsv(50_000)))
  await sandbox.serve()
  await untilWarm(sandbox)
  measure('monitor running', MEGABYTE_TARGET)
  await measureCrowded(sandbox, event, result(code(9e6)))
}
