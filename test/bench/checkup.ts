import { readFileSync } from 'node:fs'
import { report, timed, withCost } from './report'
import { writeSavedSessions } from './saved-sessions'

const MB = Number(process.env.BENCH_MB ?? 300)

/** From the command's start to its exit, with the scan for credentials. */
export async function checkup(sandbox) {
  const { files, calls } = writeSavedSessions(sandbox, MB * 1e6)
  const parsing = await timed(() => {
    for (const file of files)
      for (const line of readFileSync(file, 'utf8').trimEnd().split('\n')) JSON.parse(line)
  })
  const run = () =>
    withCost(sandbox, (env) => {
      const { status, stdout, stderr } = sandbox.run(['checkup', '--json'], { env })
      if (status !== 0 || JSON.parse(stdout).calls !== calls) throw new Error(stdout + stderr)
    })
  const [first, again] = [await run(), await run()]
  report(
    `${MB} MB, ${files.length} sessions, ${calls} calls`,
    first.ms,
    'parsing the JSON',
    parsing,
  )
  console.log(`    ${first.cost}`)
  report('the same sessions again', again.ms, 'the first time', first.ms)
  console.log(`    ${again.cost}`)
}
