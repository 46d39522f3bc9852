import { readFileSync, rmSync } from 'node:fs'

export function percentile(samples: number[], fraction: number) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * fraction) - 1]
}

export const median = (samples: number[]) => percentile(samples, 0.5)

export const sum = (samples: number[]) => samples.reduce((all, sample) => all + sample, 0)

export async function timed(work: () => unknown) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** Times a command, which `run` must start with the environment that it is given. */
export async function withCost(sandbox, run: (env: object) => void) {
  const usage = sandbox.path('usage.json')
  const preload = sandbox.write(
    'usage.cjs',
    `if (require('node:worker_threads').isMainThread) process.on('exit', () =>
       require('node:fs').writeFileSync(${JSON.stringify(usage)}, JSON.stringify(process.resourceUsage())))`,
  )
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` }
  const ms = await timed(() => run(env))
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(readFileSync(usage, 'utf8'))
  rmSync(usage)
  const cpuMs = (userCPUTime + systemCPUTime) / 1000
  return {
    ms,
    cpuMs,
    cost: `peak ${((maxRSS * 1024) / 1e6).toFixed(0)} MB, ${(cpuMs / 1000).toFixed(1)} s of processor time`,
  }
}

export async function repeated(
  times: number,
  measure: (round: number) => number | Promise<number>,
) {
  const samples: number[] = []
  for (let round = 0; round < times; round++) samples.push(await measure(round))
  return samples
}

/**
 * A figure beside a baseline from the same run, so that the ratio holds on other machines.
 * `target` is the highest ratio that is within budget.
 */
export function report(
  name: string,
  ms: number,
  baselineName: string,
  baselineMs: number,
  target?: number,
) {
  const figure = (value: number) => `${value.toFixed(1).padStart(7)} ms`
  const ratio = ms / baselineMs
  const verdict = target ? `, target ${target}× ${ratio <= target ? 'met' : 'MISSED'}` : ''
  console.log(
    `  ${name.padEnd(44)}${figure(ms)}  ${ratio.toFixed(2).padStart(6)}× ${baselineName} (${figure(baselineMs).trim()})${verdict}`,
  )
}
