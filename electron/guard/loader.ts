// Starts the guard from V8's code cache, which saves compiling it on every event.
// It imports nothing of the project's, so that it stays a few lines to parse.
import { readFileSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { Script } from 'node:vm'

const file = `${__dirname}/guard.cjs`
// The cache holds only the functions that have run, and each kind of event runs its own.
const event = /^\w{1,40}$/.exec(process.argv[3] ?? '')?.[0] ?? 'guard'
const cache = `${__dirname}/${event}.cache`
// V8 compares only the length of the source, so the cache ends by naming the file it was made from.
const { ino, ctimeMs } = statSync(file)
const stamp = Buffer.from(`${ino} ${ctimeMs} ${process.versions.v8}\n`)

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

function writeCache(script: Script): void {
  try {
    const temporary = `${cache}.${process.pid}`
    const content = Buffer.concat([script.createCachedData(), stamp])
    writeFileSync(temporary, content, { mode: 0o600, flush: true })
    renameSync(temporary, cache)
  } catch {
    // Without a cache the guard is only slower.
  }
}

const cachedData = readCache()
const script = new Script(`(function (require, exports) {${readFileSync(file, 'utf8')}\n})`, {
  filename: file,
  cachedData,
})
if (!cachedData || script.cachedDataRejected) process.on('exit', () => writeCache(script))

const run: unknown = script.runInThisContext()
if (typeof run === 'function') Reflect.apply(run, undefined, [require, {}])
