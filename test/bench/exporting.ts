import { EXPORT_FORMATS } from '#shared/features/export/api'
import { writeHistory } from './history'
import { report, timed } from './report'

const LARGE = Number(process.env.BENCH_EVENTS ?? 1_000_000)
const SMALL = Math.ceil(LARGE / 10)
const SAY_PEAK = `process.on('exit', () => require('fs').writeSync(2, 'peak ' + process.resourceUsage().maxRSS))`

export async function exporting(sandbox) {
  const probe = sandbox.write('peak.cjs', SAY_PEAK)
  const run = (size: number, args: string[], env = {}) => {
    const result = sandbox.run(args, { env: { PERCH_HOME: sandbox.path(`data-${size}`), ...env } })
    if (result.status !== 0) throw new Error(result.stderr)
    return result
  }
  async function measure(size: number, format: string) {
    let peakMb = 0
    const ms = await timed(() => {
      const args = ['export', '--format', format, '-o', sandbox.path('export')]
      const { stderr } = run(size, args, { NODE_OPTIONS: `--require "${probe}"` })
      peakMb = Number(/peak (\d+)/.exec(stderr)![1]) / 1024
    })
    return { ms, peakMb }
  }

  for (const size of [SMALL, LARGE]) {
    sandbox.write('history.jsonl', '')
    run(size, ['import', writeHistory(sandbox, size)])
  }
  for (const format of EXPORT_FORMATS) {
    const small = await measure(SMALL, format)
    const large = await measure(LARGE, format)
    report(`${format}, ${LARGE} events`, large.ms, `${SMALL} events`, small.ms)
    console.log(
      `    peak memory ${large.peakMb.toFixed(0)} MB, ${(large.peakMb / small.peakMb).toFixed(2)}× ${SMALL} events (${small.peakMb.toFixed(0)} MB)`,
    )
  }
}
