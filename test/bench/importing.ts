import { spawnSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { writeHistory } from './history'
import { repeated, report, withCost } from './report'

const EVENTS = Number(process.env.BENCH_EVENTS ?? 1_000_000)
const ROUNDS = EVENTS > 1_000_000 ? 1 : 5
/** Times lnav. */
const LNAV_TARGET = 2

const text = { kind: 'string', hidden: true }
/** Tells lnav the time, the level and each field, and no more. */
const LNAV_FORMAT = {
  $schema: 'https://lnav.org/schemas/format-v1.schema.json',
  findings_log: {
    title: 'fullsend findings',
    json: true,
    'timestamp-field': 'timestamp',
    'level-field': 'severity',
    'body-field': 'detail',
    level: { critical: 'critical', error: 'high|HIGH', warning: 'medium|MEDIUM' },
    'line-format': [{ field: 'timestamp' }, ' ', { field: 'name' }, ' ', { field: 'detail' }],
    value: {
      name: { kind: 'string' },
      detail: { kind: 'string' },
      trace_id: text,
      phase: text,
      scanner: text,
      severity: text,
      action: text,
    },
  },
}

/** Null when it is not installed. */
function timeLnav(sandbox, log: string) {
  const format = join(sandbox.home, '.lnav/formats/installed/findings.json')
  sandbox.write(format, JSON.stringify(LNAV_FORMAT))
  const query = ';SELECT name, count(*) FROM findings_log GROUP BY name'
  const start = performance.now()
  const { error, stdout, stderr } = spawnSync('lnav', ['-n', '-c', query, log], {
    env: sandbox.env,
    encoding: 'utf8',
  })
  const ms = performance.now() - start
  if (error) return null
  const counted = (stdout.match(/\d+(?= *$)/gm) ?? []).reduce((sum, count) => sum + +count, 0)
  if (counted !== EVENTS) throw new Error(`lnav counted ${counted} lines: ${stderr}`)
  return ms
}

const timeImport = (sandbox, log: string, expected: number) =>
  withCost(sandbox, (env) => {
    const { status, stdout, stderr } = sandbox.run(['import', log, '--json'], { env })
    if (status !== 0 || JSON.parse(stdout).events !== expected) throw new Error(stdout + stderr)
  })

/** From the command's start to its exit, when the events and their packed columns are committed. */
export async function importing(sandbox) {
  const log = writeHistory(sandbox, EVENTS)
  const rounds = await repeated(ROUNDS, async () => {
    rmSync(sandbox.env.PERCH_HOME, { recursive: true, force: true })
    return { lnavMs: timeLnav(sandbox, log), ...(await timeImport(sandbox, log, EVENTS)) }
  })
  const again = await timeImport(sandbox, log, 0)

  const name = `import of ${EVENTS.toLocaleString('en')} findings`
  for (const { lnavMs, ms, cost } of rounds) {
    if (lnavMs !== null) report(name, ms, 'lnav', lnavMs, LNAV_TARGET)
    else console.log(`  ${name}: ${ms.toFixed(0)} ms; lnav is not installed, so no ratio`)
    console.log(`    ${cost}`)
  }
  report('the same file again', again.ms, 'the first time', rounds.at(-1)!.ms)
  console.log(`    ${again.cost}`)
}
