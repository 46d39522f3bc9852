import { findingLine, FINDINGS } from '#electron/cli/demo/lines'
import { Random } from '#shared/util/random'

/** Findings of 200 agents, evenly mixed over the last 30 days, half of them with a detail of their own. */
export function writeHistory(sandbox, count: number) {
  const random = new Random(3)
  const agents = Array.from({ length: 200 }, () => random.uuid())
  const span = 30 * 86_400_000
  const start = Date.now() - span
  let text = ''
  for (let n = 1; n <= count; n++) {
    const line = findingLine(
      random,
      random.pick(agents),
      start + (n / count) * span,
      random.weighted(FINDINGS).line,
    )
    text += n % 2 ? line : line.replace('"detail":"', `"detail":"${n} `)
    if (n % 10_000 > 0 && n < count) continue
    sandbox.append('history.jsonl', text)
    text = ''
  }
  return sandbox.path('history.jsonl')
}
