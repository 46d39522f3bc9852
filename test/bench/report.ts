export function percentile(samples: number[], fraction: number) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * fraction) - 1]
}

export const median = (samples: number[]) => percentile(samples, 0.5)

export async function timed(work: () => unknown) {
  const start = performance.now()
  await work()
  return performance.now() - start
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
