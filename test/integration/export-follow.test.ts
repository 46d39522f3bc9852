import { copyFileSync, existsSync, readFileSync, renameSync, statSync, truncateSync } from 'node:fs'
import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { FileSink } from '#electron/monitor/features/export/file-sink'
import { Follower } from '#electron/monitor/features/export/follower'
import { importPaths } from '#electron/monitor/ingest/import'
import { openStore } from '#electron/monitor/db/store'
import { finding } from '../support/logs'
import { newSandbox } from '../support/monitor'
import { BIN, jsonLines } from '../support/sandbox'

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '')
const eventually = (look) => expect.poll(look, { timeout: 20_000 })
const csvDetails = (text) =>
  parse<Record<string, string>>(text, { bom: true, columns: true }).map(({ detail }) => detail)
const details = (text) => jsonLines(text).map(({ detail }) => detail)

function history() {
  const sandbox = newSandbox()
  const store = openStore(sandbox.env.PERCH_HOME)
  sandbox.onDispose(store.close)
  const notices: string[] = []
  return {
    sandbox,
    notices,
    add: (...texts: string[]) =>
      importPaths(store, [
        sandbox.append('log.jsonl', texts.map((text) => finding(text)).join('')),
      ]),
    run: async (sink, options = {}) => {
      const follower = new Follower(store, sink, {
        format: 'csv',
        filter: {},
        fromStart: false,
        onNotice: (text) => notices.push(text),
        ...options,
      })
      await follower.start()
      await follower.catchUp(new AbortController().signal)
    },
    start: (...args: string[]) =>
      sandbox.spawn(process.execPath, [BIN, 'export', '--follow', ...args]),
  }
}

/** Leaves what a process leaves that dies after writing only some of a batch's bytes. */
function dyingAfter(path: string, bytesOf: (text: string) => number) {
  const sink = new FileSink(path)
  const append = sink.append.bind(sink)
  sink.append = async (text, beforeWriting) => {
    await append(text, beforeWriting)
    truncateSync(path, statSync(path).size - Buffer.byteLength(text) + bytesOf(text))
    throw new Error('died')
  }
  return sink
}

const CUTS = {
  'before the batch': () => 0,
  'inside a character': (text) => Buffer.from(text).indexOf('é') + 1,
  'between two lines': (text) => text.indexOf('\n') + 1,
  'after the batch': (text) => Buffer.byteLength(text),
}

test.for(Object.keys(CUTS))('a crash %s loses and repeats nothing', async (cut) => {
  const { sandbox, add, run } = history()
  const path = sandbox.path('out.csv')
  await add('a', 'é', 'c')
  await expect(run(dyingAfter(path, CUTS[cut]))).rejects.toThrow('died')
  const half = readFileSync(path)
  await add('d')
  await run(new FileSink(path))
  expect(csvDetails(read(path))).toEqual(['a', 'é', 'c', 'd'])
  expect(readFileSync(path).subarray(0, half.length)).toEqual(half)
})

const ROTATIONS = {
  renamed: (path) => renameSync(path, `${path}.1`),
  'copied and emptied'(path) {
    copyFileSync(path, `${path}.1`)
    truncateSync(path)
  },
}

test.for(Object.keys(ROTATIONS))(
  'a file that was %s after a crash starts with the unfinished line',
  async (how) => {
    const { sandbox, add, run } = history()
    const path = sandbox.path('out.csv')
    await add('a', 'é', 'c')
    await expect(run(dyingAfter(path, CUTS['inside a character']))).rejects.toThrow('died')
    ROTATIONS[how](path)
    await run(new FileSink(path))
    expect(csvDetails(read(path))).toEqual(['é', 'c'])
  },
)

test('new filters apply from the position on, and formats are never mixed', async () => {
  const { sandbox, add, run, notices } = history()
  const sink = new FileSink(sandbox.path('out'))
  await add('a')
  await run(sink, { filter: { severities: ['low'] } })
  await add('b')
  await run(sink)
  expect(csvDetails(read(sink.path))).toEqual(['b'])
  expect(notices.join()).toContain('filters have changed')

  await expect(run(sink, { format: 'jsonl' })).rejects.toThrow('Earlier runs wrote csv')
  truncateSync(sink.path)
  await run(sink, { format: 'jsonl', fromStart: true })
  expect(details(read(sink.path))).toEqual(['a', 'b'])

  const foreign = sandbox.write('notes.txt', 'mine')
  await expect(run(new FileSink(foreign))).rejects.toThrow('not empty')
  expect(read(foreign)).toBe('mine')
})

test('it reads the logs without a monitor, gives way to one, and outlives rotation and kill -9', async () => {
  const { sandbox, start } = history()
  const log = sandbox.write('watched.jsonl', finding('a'))
  const path = sandbox.path('out.csv')
  sandbox.run(['sources', 'add', log])
  const first = start('-o', path)
  await eventually(() => csvDetails(read(path))).toEqual(['a'])
  expect(sandbox.run(['export', '--follow', '-o', path]).stderr).toContain('Another')
  expect(sandbox.run(['export', '-o', path]).stderr).toContain('is writing to it')

  await sandbox.serve()
  ROTATIONS.renamed(path)
  sandbox.append(log, finding('b'))
  await eventually(() => csvDetails(read(path))).toEqual(['b'])
  await eventually(() => first.output.stderr).toContain('A monitor has started')
  await first.stop('SIGKILL')

  sandbox.append(log, finding('c'))
  const second = start('-o', path)
  await eventually(() => csvDetails(read(path))).toEqual(['b', 'c'])
  expect(await second.stop()).toBe(0)
  expect(statSync(path).mode & 0o777).toBe(0o600)
}, 60_000)

test('standard output resumes too, and its lines name the machine', async () => {
  const { add, start } = history()
  for (const detail of ['a', 'b']) {
    await add(detail)
    const { output, stop } = start()
    await eventually(() => details(output.stdout)).toEqual([detail])
    expect(jsonLines(output.stdout)[0]).toMatchObject({
      host: expect.any(String),
      uid: expect.any(String),
    })
    expect(await stop()).toBe(0)
  }
}, 60_000)
