import type { Observation } from '#shared/features/spikes/model'
import { replay } from '#shared/features/spikes/replay'
import { flaggedInTime, MINUTE, OFFICES, Traffic } from '../support/traffic'

const DAYS = 30
const RUNS = Number(process.env.RUNS ?? 12)
const FIRST_SEED = Number(process.env.SEED ?? 3000)
const ONLY = process.env.OFFICES?.split(',')

/** A minute with over three times the last hour's average. Alarms within ten minutes are one. */
function fixedRule(lines: Observation[]) {
  const times = lines.map(({ time }) => time).sort((a, b) => a - b)
  const alarms: number[] = []
  let [hour, minute, lastOver] = [0, 0, -Infinity]
  times.forEach((time, at) => {
    while (times[hour] <= time - 61 * MINUTE) hour++
    while (times[minute] <= time - MINUTE) minute++
    const average = (minute - hour) / 60
    if (average === 0 || at - minute + 1 <= 3 * average) return
    if (time - lastOver > 10 * MINUTE) alarms.push(time)
    lastOver = time
  })
  return alarms
}

const perch = async (lines: Observation[]) =>
  (await replay(lines, 'normal')).map(({ flaggedAt }) => flaggedAt)

export async function spikes() {
  console.log(
    `  ${RUNS} runs of ${DAYS} days: false alarms a run (worst run), then bursts newly flagged in 60 s, line by line and in scans`,
  )
  for (const [name, office] of Object.entries(OFFICES)) {
    if (ONLY && !ONLY.includes(name)) continue
    const columns: string[] = []
    for (const [label, detect] of [
      ['Perch', perch],
      ['3×', fixedRule],
    ] as const) {
      const alarms: number[] = []
      const flagged = [0, 0]
      for (let run = 0; run < RUNS; run++) {
        const traffic = new Traffic(office, FIRST_SEED + run)
        const usual = traffic.days(DAYS)
        alarms.push((await detect(usual)).length)
        for (const [at, cluster] of [1, office.cluster].entries()) {
          const bursts = traffic.bursts(DAYS, cluster)
          const raised = await detect(usual.concat(bursts.flatMap(({ lines }) => lines)))
          flagged[at] += flaggedInTime(bursts, raised) / bursts.length / RUNS
        }
      }
      const average = alarms.reduce((sum, count) => sum + count) / RUNS
      const shares = flagged.map((share) => `${(share * 100).toFixed(1)}%`.padStart(7)).join('')
      columns.push(`${label} ${average.toFixed(1).padStart(6)} (${Math.max(...alarms)})${shares}`)
    }
    console.log(`  ${name.padEnd(13)}${columns.join('    ')}`)
  }
}
