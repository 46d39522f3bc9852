import { TestMonitor } from '../support/monitor'
import { appendActivity, manyCalls } from '../support/sessions'
import { percentile, report, timed } from './report'

const CALLS = { short: 500, long: 50_000 }

/** What the session page asks while it follows an agent, each time after one more call. */
export async function sessions(sandbox) {
  for (const [agent, calls] of Object.entries(CALLS))
    appendActivity(sandbox, agent, manyCalls(calls))
  const monitor = await new TestMonitor(sandbox).start()
  const questions = {
    'the last page of steps': (agent) =>
      monitor.call('sessions.steps', { agent, isNested: true, limit: 300 }),
    'a filtered page': (agent) =>
      monitor.call('sessions.steps', { agent, filter: { text: 'file-7' }, limit: 300 }),
    'the files and hosts': (agent) => monitor.call('sessions.overview', { agent }),
  }
  let next = CALLS.long
  for (const [label, ask] of Object.entries(questions)) {
    const times = { short: [], long: [] }
    for (let round = 0; round < 9; round++)
      for (const agent of Object.keys(CALLS)) {
        appendActivity(sandbox, agent, manyCalls(1, next++))
        await monitor.catchUp()
        times[agent].push(await timed(() => ask(agent)))
      }
    report(
      `${label} of 50,000 calls`,
      percentile(times.long, 0.5),
      '500 calls',
      percentile(times.short, 0.5),
    )
  }
}
