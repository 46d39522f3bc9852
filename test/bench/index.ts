// `npm run bench [name…]`. The method of each figure is in docs/performance.md.
import { cpus } from 'node:os'
import { Sandbox } from '../support/sandbox'
import { call, hook } from './hook'
import { matching } from './matching'
import { queries } from './queries'
import { burst, latency } from './screen'
import { spikes } from './spikes'
import { exporting } from './exporting'
import { detectors } from './detectors'
import { importing } from './importing'
import { checkup } from './checkup'
import { sessions } from './sessions'
import { idle } from './idle'
import { large } from './large-results'
import { month } from './month'

const BENCHMARKS = {
  latency,
  burst,
  queries,
  call,
  hook,
  large,
  matching,
  spikes,
  exporting,
  detectors,
  importing,
  checkup,
  sessions,
  idle,
  month,
}
const wanted = process.argv.slice(2)

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`)
for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue
  console.log(`\n${name}`)
  const sandbox = new Sandbox()
  try {
    await run(sandbox)
  } finally {
    await sandbox.dispose()
  }
}
