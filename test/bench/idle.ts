import { existsSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { shellCall } from '../support/hooks'
import { launch, untilWarm } from '../support/launcher'
import { finding, leak } from '../support/logs'
import { monitorPidOf, Sandbox } from '../support/sandbox'
import { writeHistory } from './history'
import { plainWindow } from './plain-window'
import { median, repeated, timed } from './report'

const RUNS = 500
/** Holds one of the rarest whole listings. */
const IDLE_MS = 120_000
const SOAK_MINUTES = Number(process.env.SOAK_MINUTES ?? 1)
/** By their place in the sidebar, ending on Live. */
const SCREENS = [1, 2, 3, 4, 5, 0]

function cpuMs(pid: number) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15)
  return (Number(user) + Number(system)) * 10
}

const residentMb = (pid: number) =>
  Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024

export async function untilQuiet(pid: number) {
  for (let before = -Infinity; cpuMs(pid) - before > 500; await sleep(10_000)) before = cpuMs(pid)
}

/** The share of a core in per cent, and the memory in MB. */
export async function restingCost(pid: number) {
  const before = cpuMs(pid)
  await sleep(IDLE_MS)
  return { share: ((cpuMs(pid) - before) / IDLE_MS) * 100, memory: residentMb(pid) }
}

async function watchRuns(sandbox, isAdded: boolean) {
  const base = isAdded ? sandbox.path('runs') : `${sandbox.env.TMPDIR}/fullsend`
  const logOf = (run: number) => `${base}/run-${run}/security/findings.jsonl`
  for (let run = 0; run < RUNS; run++) {
    sandbox.write(logOf(run), finding(`run ${run}`, { trace_id: `run-${run}` }))
    sandbox.write(`${base}/run-${run}/iteration-1/output.txt`, 'Done.\n')
  }
  const { status, stderr } = sandbox.run(['install', 'claude-code'])
  if (status !== 0) throw new Error(stderr)
  const server = await sandbox.serve([
    'serve',
    '--port',
    '0',
    ...(isAdded ? ['--watch', base] : []),
  ])
  await untilWarm(sandbox)
  return { ...server, logOf, monitor: monitorPidOf(server.child.pid) }
}

async function atRest(sandbox, isAdded: boolean) {
  const started = performance.now()
  const { monitor, call, logOf } = await watchRuns(sandbox, isAdded)
  const count = async () => (await call('events.count', { filter: { kinds: ['finding'] } })).count
  while ((await count()) < RUNS) await sleep(1000)
  // Each log is then compared once with what was read from it.
  await sleep(Math.max(10_000, performance.now() - started))
  const { share, memory } = await restingCost(monitor)

  const delays = (firstRun: number) =>
    repeated(10, async (round) => {
      await sleep(1000)
      const stored = await count()
      return timed(async () => {
        sandbox.append(logOf(firstRun + round), finding('late'))
        while ((await count()) === stored) await sleep(2)
      })
    })
  const [old, fresh] = [median(await delays(0)), median(await delays(RUNS))]
  console.log(
    `  ${RUNS} runs in ${isAdded ? 'an added folder' : 'fullsend’s place'}: ${share.toFixed(2)}% of a core, ${memory.toFixed(0)} MB;` +
      ` a line is stored in ${old.toFixed(0)} ms, in a new run ${fresh.toFixed(0)} ms`,
  )
}

async function openWindow(sandbox, url: string) {
  const { toBrowser, toPage } = await plainWindow(sandbox, url)
  const run = async (expression: string) =>
    (await toPage('Runtime.evaluate', { expression })).result.value
  while (!(await run(`!!document.querySelector('.feed-row')`).catch(() => false))) await sleep(200)
  const show = (screen: number) => run(`document.querySelectorAll('nav button')[${screen}].click()`)
  async function measure() {
    await toPage('HeapProfiler.collectGarbage')
    const { processInfo } = await toBrowser('SystemInfo.getProcessInfo')
    const renderers = processInfo.filter(({ type }) => type === 'renderer')
    const { nodes, jsEventListeners } = await toPage('Memory.getDOMCounters')
    return {
      'window MB': Math.max(...renderers.map(({ id }) => residentMb(id))),
      'its heap MB': (await toPage('Runtime.getHeapUsage')).usedSize / 2 ** 20,
      nodes,
      listeners: jsEventListeners,
    }
  }
  return { show, measure }
}

/** Two lines a second, and every half minute a tool call and a round of all screens. */
async function soak(sandbox) {
  sandbox.run(['import', writeHistory(sandbox, 20_000)])
  const leaks = sandbox.write(`${sandbox.home}/.sonomos/leaks.jsonl`, '')
  const { url, monitor, logOf } = await watchRuns(sandbox, false)
  const { show, measure } = await openWindow(sandbox, url)
  let lines = 0
  const trickle = setInterval(() => {
    const run = ++lines % RUNS
    if (lines % 10 === 0) sandbox.append(leaks, leak())
    else sandbox.append(logOf(run), finding(`line ${lines}`, { trace_id: `run-${run}` }))
  }, 500)
  sandbox.onDispose(() => clearInterval(trickle))

  const started = Date.now()
  for (let round = 1; round <= SOAK_MINUTES * 2; round++) {
    await launch(sandbox, shellCall('claude-code'))
    for (const screen of SCREENS) {
      await show(screen)
      await sleep(3000)
    }
    await sleep(Math.max(0, started + round * 30_000 - Date.now()))
    if (round % 2 === 1) continue
    const sample = { 'monitor MB': residentMb(monitor), ...(await measure()) }
    const figures = Object.entries(sample).map(([name, value]) => `${name} ${+value.toFixed(1)}`)
    console.log(`  minute ${round / 2}, ${lines} lines: ${figures.join(', ')}`)
  }
}

export async function idle(sandbox) {
  if (!existsSync('/proc/self/stat')) return console.log('  Skipped: it needs Linux’s /proc.')
  const others = [new Sandbox(), new Sandbox()]
  for (const other of others) sandbox.onDispose(() => other.dispose())
  await Promise.all(others.map((other, at) => atRest(other, at === 1)))
  for (const other of others) await other.dispose()
  await soak(sandbox)
}
