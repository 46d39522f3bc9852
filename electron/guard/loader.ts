// Starts the guard from V8's compiled form of it, which saves a fifth of a hook's time.
// It imports nothing of the project's, so that it stays a few lines to parse.
import { readFileSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { Script } from 'node:vm'

/** Events of one kind take different paths, so the first few each add theirs to the cache. */
const LESSONS = 8

const file = `${__dirname}/guard.cjs`
const event = /^\w{1,40}$/.exec(process.argv[3] ?? '')?.[0] ?? 'guard'
// V8 refuses code that was compiled under other options.
const cache = `${__dirname}/${event}${process.execArgv.length > 0 ? '' : '.plain'}.cache`
// V8 compares only the length of the source, so the cache says which file it was made from.
const { ino, ctimeMs } = statSync(file)
const stamp = Buffer.from(`${ino} ${ctimeMs} ${process.versions.v8}\n`)

/** The code, the count of lessons and the stamp. V8 would copy code that did not come first. */
function readCache(): Buffer | undefined {
  try {
    if (!statSync(cache).isFile()) return undefined
    const saved = readFileSync(cache)
    return stamp.equals(saved.subarray(-stamp.length))
      ? saved.subarray(0, -stamp.length)
      : undefined
  } catch {
    return undefined
  }
}

const saved = readCache()
const lessons = saved?.at(-1) ?? 0
const script = new Script(`(function (require, exports) {${readFileSync(file, 'utf8')}\n})`, {
  filename: file,
  cachedData: saved?.subarray(0, -1),
})

// Saved on the way out, when it also holds the code that this event ran.
if (lessons < LESSONS || script.cachedDataRejected) {
  const count = Buffer.of(script.cachedDataRejected ? 1 : lessons + 1)
  process.on('exit', () => {
    try {
      const temporary = `${cache}.${process.pid}`
      writeFileSync(temporary, Buffer.concat([script.createCachedData(), count, stamp]), {
        mode: 0o600,
        flush: true,
      })
      renameSync(temporary, cache)
    } catch {
      // Without a cache the guard is only slower.
    }
  })
}

const run: unknown = script.runInThisContext()
if (typeof run === 'function') Reflect.apply(run, undefined, [require, {}])
