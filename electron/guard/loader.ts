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

/** A command and an edit run different checks, so the first few events each add theirs to the cache. */
const GROWS_FOR_EVENTS = 8

/** The file holds V8's data, a byte that counts the events in it, and the stamp. */
function readCache(): { data?: Buffer; events: number } {
  try {
    const saved = statSync(cache).isFile() && readFileSync(cache)
    if (!saved || !stamp.equals(saved.subarray(-stamp.length))) return { events: 0 }
    const end = saved.length - stamp.length - 1
    return { data: saved.subarray(0, end), events: saved.readUInt8(end) }
  } catch {
    return { events: 0 }
  }
}

function writeCache(script: Script, events: number): void {
  try {
    const temporary = `${cache}.${process.pid}`
    const content = Buffer.concat([script.createCachedData(), Buffer.of(events), stamp])
    writeFileSync(temporary, content, { mode: 0o600, flush: true })
    renameSync(temporary, cache)
  } catch {
    // Without a cache the guard is only slower.
  }
}

const saved = readCache()
const script = new Script(`(function (require, exports) {${readFileSync(file, 'utf8')}\n})`, {
  filename: file,
  cachedData: saved.data,
})
const events = script.cachedDataRejected ? 0 : saved.events
if (events < GROWS_FOR_EVENTS) process.on('exit', () => writeCache(script, events + 1))

const run: unknown = script.runInThisContext()
if (typeof run === 'function') Reflect.apply(run, undefined, [require, {}])
