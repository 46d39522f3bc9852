import { readFileSync, rmSync, truncateSync, statSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { StateFile } from '#electron/platform/state-file'
import {
  AGENT,
  canMount,
  expectHaltsWork,
  expectWindowHaltsWork,
  inData,
  isRefused,
  NO_MOUNTS,
  SmallDisk,
  storedDetails,
} from '../support/faults'
import { finding } from '../support/logs'
import { newSandbox } from '../support/monitor'

const problemOf = (call) => async () => (await call('status', {})).problem

test('on a full disk halts hold, the user is told, and no line is lost', async ({ skip }) => {
  skip(!canMount(), NO_MOUNTS)
  const disk = await SmallDisk.create()
  const log = disk.write('findings.jsonl', finding('before'))
  isRefused(disk)
  const { call } = await disk.serve(['serve', '--port', '0', '--watch', log])
  await expect.poll(() => storedDetails(call)).toEqual(['before'])

  disk.fill()
  const during = Array.from({ length: 500 }, (_, n) => `during ${n}`)
  disk.append(log, during.map((detail) => finding(detail)).join(''))
  await expect.poll(problemOf(call)).toContain('Nothing can be stored: the disk is full')
  await expectHaltsWork(disk)
  await expectWindowHaltsWork(disk, call)
  expect((await call('halts.halt', { agent: null })).warning).toContain('no room')

  disk.free()
  await expect.poll(() => storedDetails(call)).toEqual(['before', ...during].sort())
  await expect.poll(problemOf(call)).toBeNull()
  expect(isRefused(disk)).toBe(true)
  expect(disk.json('verify')[0].status).toBe('verified')
})

test('a disk that fills up leaves a state file as it was, and commands name the cause', async ({
  skip,
}) => {
  skip(!canMount(), NO_MOUNTS)
  const disk = await SmallDisk.create()
  expect(disk.run(['sources', 'add', disk.write('a.jsonl', '')]).status).toBe(0)
  const saved = readFileSync(disk.reach('settings.json'), 'utf8')
  disk.fill()
  const add = () => disk.run(['sources', 'add', disk.write('b.jsonl', '')])
  expect(add()).toMatchObject({ status: 1, stderr: expect.stringContaining('the disk is full') })
  expect(readFileSync(disk.reach('settings.json'), 'utf8')).toBe(saved)

  // With room for one page, a longer write is cut short without an error.
  truncateSync(disk.reach('filler'), statSync(disk.reach('filler')).size - 4096)
  const file = new StateFile(disk.reach('long.json'), z.any(), { version: 1 })
  expect(() => file.write({ version: 1, text: 'x'.repeat(20_000) })).toThrow('the disk is full')
  expect(file.read()).toEqual({ version: 1 })
  rmSync(disk.reach('filler'))
  expect(add().status).toBe(0)
})

test('in a read-only data folder a halt fails loudly, and an earlier one holds', async ({
  skip,
}) => {
  skip(!canMount(), NO_MOUNTS)
  const disk = await SmallDisk.create()
  const log = disk.write('findings.jsonl', finding('before'))
  for (const agent of [AGENT, 'held']) isRefused(disk, agent)
  disk.run(['halt', 'held'])
  await (await disk.serve(['serve', '--port', '0', '--watch', log])).stop()

  disk.remount('ro')
  disk.append(log, finding('during'))
  const failure = (pattern: RegExp) => ({ status: 1, stderr: expect.stringMatching(pattern) })
  for (const way of [AGENT, 'alp', '--all'])
    expect(disk.run(['halt', way])).toMatchObject(failure(/NOT HALTED.*read-only/))
  expect(disk.run(['resume', 'held'])).toMatchObject(failure(/Still halted.*read-only/))
  expect([isRefused(disk, 'held'), isRefused(disk)]).toEqual([true, false])
  for (const command of ['stats', 'serve'])
    expect(disk.run([command])).toMatchObject(failure(/the disk is read-only/))

  disk.remount('rw')
  const { call } = await disk.serve()
  await expect.poll(() => storedDetails(call)).toEqual(['before', 'during'])
})

test('a locked database holds up the window once, briefly, and says why', async () => {
  const sandbox = newSandbox()
  const log = sandbox.write('findings.jsonl', finding('before'))
  isRefused(sandbox)
  const { call } = await sandbox.serve(['serve', '--port', '0', '--watch', log])
  await expect.poll(() => storedDetails(call)).toEqual(['before'])

  const other = new Sqlite(inData(sandbox, 'perch.db'))
  sandbox.onDispose(() => other.close())
  other.exec('BEGIN IMMEDIATE')
  sandbox.append(log, finding('during'))
  await expect.poll(problemOf(call), { timeout: 8000 }).toContain('locked by another program')
  const acknowledge = () => call('events.acknowledge', { selection: { ids: [1] } })
  await expect(acknowledge()).rejects.toThrow('locked by another program')
  expect(await storedDetails(call)).toEqual(['before'])
  await expectHaltsWork(sandbox)
  await expectWindowHaltsWork(sandbox, call)
  expect(sandbox.run(['stats'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('locked by another program'),
  })

  other.exec('ROLLBACK')
  await expect.poll(() => storedDetails(call)).toEqual(['before', 'during'])
  await expect.poll(problemOf(call)).toBeNull()
  expect((await acknowledge()).count).toBe(1)
  expect(sandbox.json('audit').filter(({ type }) => type === 'halt')).toHaveLength(5)
})
