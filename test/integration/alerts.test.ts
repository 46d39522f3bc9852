import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { hasAutostart, setAutostart } from '#electron/main/autostart'
import { openStore } from '#electron/monitor/db/store'
import { finding, RUN_ID } from '../support/logs'
import { newSandbox, TestMonitor } from '../support/monitor'

const trip = () => finding('private words', { name: 'canary_exfil' })

async function watching(history = '') {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() })
  onTestFinished(() => void vi.useRealTimers())
  const sandbox = newSandbox()
  const log = sandbox.write('logs/findings.jsonl', history)
  const monitor = await TestMonitor.watching(sandbox, log)
  async function after(seconds: number, text = '', openedAt = 0) {
    vi.setSystemTime(Date.now() + seconds * 1000)
    sandbox.append(log, text)
    await monitor.catchUp()
    return (await monitor.call('alerts.take', { openedAt })).notice
  }
  return { sandbox, log, monitor, after }
}

test('only open critical alerts and trips notify, once, without their detail', async () => {
  const { monitor, after } = await watching(trip())
  expect(await after(0, finding('mild', { severity: 'high' }))).toBeNull()
  const notice = await after(0, trip())
  expect(notice).toMatchObject({ body: 'fullsend · 3f6c', view: { event: 3 } })
  expect(JSON.stringify(notice)).not.toContain('private')

  expect(await after(1, finding('held back'))).toBeNull()
  await monitor.call('events.acknowledge', { selection: { ids: [4] } })
  await monitor.stop()
  await monitor.start()
  expect(await after(3600)).toBeNull()
})

test('a flood is announced ever more rarely, and a trip gets through it', async () => {
  const { after } = await watching()
  const minutes: number[] = []
  for (let minute = 0; minute <= 30; minute++)
    if (await after(60, finding('x').repeat(20))) minutes.push(minute)
  expect(minutes).toEqual([0, 1, 3, 7, 15, 30])
  expect(await after(5, trip() + finding('x'))).toBeNull()
  const notice = await after(5)
  expect(notice).toMatchObject({ title: '2 new alerts', view: 'alerts' })
  expect(notice!.body).toMatch(/^.*canary token.*\n/)
})

test('alerts from while Perch was closed make one summary, with hostile names tamed', async () => {
  const { sandbox, log, monitor, after } = await watching()
  await monitor.stop()
  sandbox.append(log, finding('x').repeat(40) + finding('x', { trace_id: '<b>\u202e', name: 'z' }))
  await monitor.start()
  const notice = await after(60, '', Date.now() + 1)
  expect(notice!.title).toBe('41 alerts while Perch was closed')
  expect(notice!.body).not.toMatch(/[<>\u202e]/)
  expect(await after(3600)).toBeNull()
})

test('a snooze silences only its target, survives a restart and expires', async () => {
  const { monitor, after } = await watching()
  await monitor.call('alerts.snooze', { target: { agent: RUN_ID }, forMs: 3_600_000 })
  await monitor.stop()
  await monitor.start()
  expect(await after(60, trip())).toBeNull()
  expect((await monitor.call('status', {})).openAlerts).toBe(1)
  expect(await after(60, finding('x', { trace_id: 'other' }))).toMatchObject({ view: { event: 2 } })
  expect(await after(3600)).toBeNull()
  expect((await monitor.call('alerts.settings', {})).snoozes).toEqual([])
  expect(await after(0, trip())).not.toBeNull()
})

test('switching off drops notices, while damaged settings do not', async () => {
  const { sandbox, monitor, after } = await watching()
  await monitor.call('alerts.configure', { notifies: false })
  expect(await after(0, trip())).toBeNull()
  sandbox.write(`${sandbox.env.PERCH_HOME}/alerts.json`, '{')
  await expect(monitor.call('alerts.settings', {})).rejects.toThrow('not valid JSON')
  expect(await after(0, trip())).toMatchObject({ view: { event: 2 } })
})

test('perch snooze sets, lists and ends snoozes, and the audit trail has them', () => {
  const sandbox = newSandbox()
  const snooze = (...args: string[]) => sandbox.run(['snooze', ...args])
  expect(snooze('--rule', 'tool_blocked', '--for', '2h').stdout).toContain('notifications only')
  const [listed] = sandbox.json('snooze')
  expect((Date.parse(listed.until) - Date.now()) / 3_600_000).toBeCloseTo(2, 1)
  expect(snooze('--rule', 'tool_blocked', '--end').stdout).toContain('has ended')
  expect(snooze('--agent', 'nobody').stderr).toContain('No agent matches')
  expect(snooze('--rule', 'x', '--for', '31d').stderr).toContain('at most 30d')

  const store = openStore(sandbox.env.PERCH_HOME)
  sandbox.onDispose(() => store.close())
  expect(store.actions.after(0).map(({ subject }) => JSON.parse(subject))).toEqual([
    { rule: 'tool_blocked', until: Date.parse(listed.until) },
    { rule: 'tool_blocked', until: null },
  ])
})

test('the autostart entry quotes its command, and can be switched off by the desktop', () => {
  const sandbox = newSandbox()
  const entry = `${sandbox.home}/.config/autostart/perch.desktop`
  setAutostart(sandbox.env, ['/my apps/perch', '100% "$x" \\'])
  expect(readFileSync(entry, 'utf8')).toContain(
    String.raw`Exec="/my apps/perch" "100%% \\"\\$x\\" \\\\"`,
  )
  expect(hasAutostart(sandbox.env)).toBe(true)
  sandbox.append(entry, 'Hidden=true\n')
  expect(hasAutostart(sandbox.env)).toBe(false)
  expect(() => setAutostart(sandbox.env, ['a\nExec=b'])).toThrow('control character')
})
