import { rmSync } from 'node:fs'
import { findingLine, FINDINGS } from '#electron/cli/demo/lines'
import { findingsLog } from '#electron/state/logs'
import { Sessions } from '#electron/state/sessions'
import { Random } from '#shared/util/random'
import { DAY_MS } from '#shared/util/time'
import { untilWarm } from '../support/launcher'
import { monitorPidOf, Sandbox } from '../support/sandbox'
import { appendActivity } from '../support/sessions'
import { writeHistory } from './history'
import { measureCall } from './hook'
import { restingCost, untilQuiet } from './idle'
import { bareNode, race, withEverythingOn } from './installed-hook'
import { startToUsable } from './queries'
import { median, repeated, report, timed } from './report'
import { latency } from './screen'

const SESSIONS = 5000
const CALLS = 100
const PROJECTS = 40
const STEP_MS = 2000

function callOf(n: number, project: string) {
  const file = `src/part-${n % 97}/file-${n % 1009}.ts`
  return [
    { toolName: 'Read', summary: `Read ${file}`, reads: [`${project}/${file}`] },
    { toolName: 'Edit', summary: `Edit ${file}`, writes: [`${project}/${file}`] },
    { toolName: 'Bash', summary: `npx vitest run ${file}` },
    { toolName: 'WebFetch', summary: `WebFetch d${n % 53}.example`, hosts: [`d${n % 53}.example`] },
  ][n % 4]
}

/** As the guard leaves them: the journal, a file for each session, and a finding for every 50 calls. */
function writeMonth(sandbox) {
  const random = new Random(5)
  const home = sandbox.env.PERCH_HOME
  return Array.from({ length: SESSIONS }, (_, at) => {
    const id = random.uuid()
    const project = `/work/project-${at % PROJECTS}`
    const time = Date.now() - Math.round(((SESSIONS - at) / SESSIONS) * 30 * DAY_MS)
    const calls = Array.from({ length: CALLS }, (_call, n) => {
      const call = { ...callOf(at * CALLS + n, project), callId: `call_${at}_${n}` }
      const { toolName, callId } = call
      return [
        ...(n % 20 === 0 ? [{ moment: 'prompt' }] : []),
        { moment: 'call', ...call },
        { moment: 'result', toolName, callId },
      ]
    })
    const steps = [{ moment: 'start' }, ...calls.flat(), { moment: 'stop' }, { moment: 'end' }]
    const timeOf = (n: number) => new Date(time - (steps.length - n) * STEP_MS).toISOString()
    appendActivity(
      sandbox,
      id,
      steps.map((step, n) => ({ ...step, project, time: timeOf(n) })),
    )
    for (let n = 0; n < CALLS / 50; n++)
      sandbox.append(
        findingsLog(home),
        findingLine(random, id, time - n, random.weighted(FINDINGS).line),
      )
    const unknown = { branch: null, transcript: null, process: null }
    new Sessions(home).save({ id, tool: 'claude-code', project, hasEnded: true, ...unknown })
    return id
  })
}

async function measureQueries(call, agent: string, baseline: number) {
  const utcOffsetMinutes = 0
  const calls = [
    ['status', {}],
    ['events.overview', { filter: {}, utcOffsetMinutes }],
    ['events.feed', { filter: {}, limit: 100 }],
    ['history.page', { filter: {}, limit: 200 }],
    ['history.facets', { filter: {} }],
    ['history.audit', { offset: 0, limit: 100 }],
    ['agents.list', { limit: 200 }],
    ['agents.get', { id: agent }],
    ['sessions.steps', { agent, isNested: true, limit: 300 }],
    ['sessions.overview', { agent }],
    ['sessions.search', { filter: {}, limit: 200 }],
    ['sessions.search', { filter: { text: 'file-1008' }, limit: 200 }, 'a rare word'],
    ['sessions.search', { filter: { text: 'zebra' }, limit: 200 }, 'no match'],
    ['sessions.search', { filter: { projects: ['/work/project-7'] }, limit: 200 }, 'a project'],
    ['leaks.summary', { days: 30, utcOffsetMinutes }],
    ['policy.get', {}],
    ['policy.projects', {}],
    ['protection.check', {}],
    ['inventory.list', {}],
    ['tripwires.list', {}],
    ['archive.usage', {}],
    ['halts.list', {}],
  ] as [string, object, string?][]
  for (const [method, input, variant] of calls) {
    const times = await repeated(5, () => timed(() => call(method, input)))
    const name = variant ? `${method}, ${variant}` : method
    report(name, Math.max(...times), 'bare Node', baseline)
    if (variant) console.log(`    each try: ${times.map(Math.round).join(', ')} ms`)
  }
}

async function measureImport(sandbox) {
  const empty = new Sandbox()
  sandbox.onDispose(() => empty.dispose())
  const log = writeHistory(sandbox, 200_000)
  const [here, there] = await repeated(2, (at) =>
    timed(() => [sandbox, empty][at].json('import', log)),
  )
  report('import of 200,000 findings', here, 'the same into an empty folder', there)
  rmSync(log)
}

/** The other benchmarks' figures again, in a data folder with 5,000 sessions and 500,000 calls. */
export async function month(sandbox) {
  const event = await withEverythingOn(sandbox)
  const agents = writeMonth(sandbox)
  const readMs = await timed(() => sandbox.json('status'))
  console.log(`  the month's journal was read in ${(readMs / 1000).toFixed(1)} s`)
  const [bare] = race(sandbox, [bareNode(sandbox)], 20)
  const status = async (state: string) => {
    const times = await repeated(9, () => timed(() => sandbox.json('status')))
    report(`perch status, ${state}`, median(times), 'bare Node', bare)
  }
  await status('app closed')

  // A monitor that had run all month would have learnt its baseline as it went.
  const first = await sandbox.serve()
  await untilQuiet(monitorPidOf(first.child.pid))
  await first.stop()

  const { call, child, stop } = await startToUsable(sandbox)
  await untilWarm(sandbox)
  await untilQuiet(monitorPidOf(child.pid))
  const { share, memory } = await restingCost(monitorPidOf(child.pid))
  console.log(`  idle: ${share.toFixed(2)}% of a core, ${memory.toFixed(0)} MB`)
  await status('monitor running')
  await measureQueries(call, agents[SESSIONS / 2], bare)
  measureCall(sandbox, event, 'a tool call')
  await stop()
  await latency(sandbox)
  await measureImport(sandbox)
}
