import { hasMoreStrings } from '#shared/util/nesting'
import { builtin } from '../platform/builtin'

/** Drawing a new seed for V8's hash tables is a quarter of Node's start. */
const KEEP_HASH_SEED = '--no-rehash-snapshot'

/** Options for Node. The second leaves room for a whole event without a garbage collection. */
export const QUICK_START = [KEEP_HASH_SEED, '--min-semi-space-size=4']

/** If all of these collided, parsing them would still take only a tenth of a second. */
const HARMLESS_STRINGS = 4000

/**
 * With a known seed, keys can be chosen to collide, and no deadline interrupts `JSON.parse`. So an
 * event with many strings goes to a Node with a seed of its own. Gives its exit code, else null.
 */
export function handOverIfCrowded(input: string): number | null {
  if (!process.execArgv.includes(KEEP_HASH_SEED) || !hasMoreStrings(input, HARMLESS_STRINGS))
    return null
  const { status } = builtin('child_process').spawnSync(process.execPath, process.argv.slice(1), {
    input,
    stdio: ['pipe', 'inherit', 'inherit'],
    env: { ...process.env, PERCH_CALLER: String(process.ppid) },
  })
  if (status === null) throw new Error('The second Node did not finish.')
  return status
}
