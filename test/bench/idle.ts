import { existsSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { launchBrowser } from '../support/browser'
import { shellCall } from '../support/hooks'
import { launch, untilWarm } from '../support/launcher'
import { finding, leak } from '../support/logs'
import { monitorPidOf, Sandbox } from '../support/sandbox'
import { writeHistory } from './history'
import { median, repeated, timed } from './report'

const RUNS = 500
const SETTLE_MS = 20_000
/** Holds two of the slowest whole listings. */
const IDLE_MS = 60_000
const SOAK_MINUTES = Number(process.env.SOAK_MINUTES ?? 1)
const SCREENS = ['Agents', 'Leaks', 'Tripwires', 'History', 'Settings', 'Live']

function cpuMs(pid: number) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15)
  return (Number(user) + Number(system)) * 10
}

const residentMb = (pid: number) =>
  Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024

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
  const { monitor, call, logOf } = await watchRuns(sandbox, isAdded)
  const count = async () => (await call('events.count', { filter: { kinds: ['finding'] } })).count
  await sleep(SETTLE_MS)
  if ((await count()) !== RUNS) throw new Error('Not every run was read.')
  const before = cpuMs(monitor)
  await sleep(IDLE_MS)
  const share = ((cpuMs(monitor) - before) / IDLE_MS) * 100
  const memory = residentMb(monitor)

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
  const browser = await launchBrowser(sandbox)
  sandbox.onDispose(() => browser.close())
  const page = await browser.newPage({ viewport: { width: 1360, height: 880 } })
  await page.goto(url)
  const tools = await page.context().newCDPSession(page)
  const system = await browser.newBrowserCDPSession()
  async function measure() {
    await tools.send('HeapProfiler.collectGarbage')
    const { processInfo } = await system.send('SystemInfo.getProcessInfo')
    const renderers = processInfo.filter(({ type }) => type === 'renderer')
    const { nodes, jsEventListeners } = await tools.send('Memory.getDOMCounters')
    return {
      'window MB': Math.max(...renderers.map(({ id }) => residentMb(id))),
      'its heap MB': (await tools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20,
      nodes,
      listeners: jsEventListeners,
    }
  }
  return { page, measure }
}

/** Two lines a second, and every half minute a tool call and a round of all screens. */
async function soak(sandbox) {
  sandbox.run(['import', writeHistory(sandbox, 20_000)])
  const leaks = sandbox.write(`${sandbox.home}/.sonomos/leaks.jsonl`, '')
  const { url, monitor, logOf } = await watchRuns(sandbox, false)
  const { page, measure } = await openWindow(sandbox, url)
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
    for (const name of SCREENS) {
      await page.getByRole('navigation').getByText(name, { exact: true }).click()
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
