import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { hook, shellCall, TOKEN, WITH_TOKEN } from '../support/hooks'
import { githubToken, read } from '../support/leaks'
import { isProgramMissing } from '../support/missing-tools'
import { newSandbox } from '../support/monitor'
import { BIN, jsonLines, ROOT } from '../support/sandbox'

const trip = (sandbox, agent: string) =>
  hook(
    sandbox,
    'claude-code',
    shellCall('claude-code', {
      session_id: agent,
      cwd: '/work/shop',
      tool_input: { command: `echo ${TOKEN}` },
    }),
    WITH_TOKEN,
  )

function exportOf(host: string) {
  const sandbox = newSandbox()
  read(sandbox, githubToken(), undefined, { session_id: `agent-of-${host}` })
  trip(sandbox, `agent-of-${host}`)
  const events = jsonLines(sandbox.run(['export']).stdout).map((event) => ({ ...event, host }))
  return { events, text: events.map((event) => `${JSON.stringify(event)}\n`).join('') }
}

test('other machines’ exports are read once, keep their machine, and cannot be halted', async () => {
  const [desk, laptop] = [exportOf('desk'), exportOf('laptop')]
  const team = newSandbox()
  trip(team, 'agent-here')
  const file = team.write('team.jsonl', desk.text + desk.text)
  team.write('own.jsonl', team.run(['export']).stdout)
  expect(team.run(['import', file, team.path('own.jsonl')]).status).toBe(0)
  const fields = 'time kind rule severity agent agentKind detail outcome project value host'
  const told = (event) => Object.fromEntries(fields.split(' ').map((name) => [name, event[name]]))
  expect(new Set(team.json('events', '--machine', 'desk').map(told))).toEqual(
    new Set(desk.events.map(told)),
  )
  expect(team.json('events')).toHaveLength(3)

  team.run(['sources', 'add', file])
  const { call } = await team.serve()
  await expect
    .poll(async () => (await call('status', {})).sources.some(({ path }) => path === file))
    .toBe(true)
  const now = new Date().toISOString()
  team.append(file, laptop.text.replaceAll(/"time":"[^"]+"/g, `"time":"${now}"`))
  await expect.poll(() => team.json('events', '--open', '--machine', 'laptop').length).toBe(2)
  const { facets } = await call('history.facets', { filter: { machines: ['desk'] } })
  expect(Object.fromEntries(facets.machines.map(({ value, count }) => [value, count]))).toEqual({
    '': 1,
    desk: 2,
    laptop: 2,
  })
  expect(team.json('events', '--project', '/work/shop')).toHaveLength(1)

  const [agent] = (await call('agents.list', {})).filter(({ id }) => id === 'agent-of-laptop')
  expect(agent).toMatchObject({
    name: expect.stringContaining('Claude Code on laptop'),
    whyNotHalt: expect.stringContaining('runs on laptop'),
  })
  expect(team.run(['halt', agent.id])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('another machine'),
  })
  expect(team.run(['verify']).status).toBe(0)
})

const sortedUids = (events): string[] =>
  events.map(({ uid }) => uid).sort((a, b) => a.localeCompare(b))
const uids = (events) => [...new Set(sortedUids(events))]

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

test(
  'the manual’s rsyslog recipe delivers every event of two machines across a restart of each side',
  { timeout: 120_000 },
  async ({ skip }) => {
    if (process.platform !== 'linux' || isProgramMissing('rsyslogd')) skip()
    const [sending, collecting] = Array.from(
      readFileSync(join(ROOT, 'docs/teams.md'), 'utf8').matchAll(/```rsyslog\n([^]*?)```/g),
      (match) => match[1],
    )
    const port = await freePort()
    function rsyslog(sandbox, recipe: string) {
      mkdirSync(sandbox.path('spool'), { recursive: true })
      const config = `global(workDirectory="${sandbox.path('spool')}")\n${recipe}`
        .replace('/home/*/perch-export', sandbox.root)
        .replace('/var/log/perch', sandbox.root)
        .replace('collector.example.com', '127.0.0.1')
        .replace('"2514"', `"${port}"`)
        .replace('type="imrelp"', 'type="imrelp" address="127.0.0.1"')
        .replace('resumeInterval="10"', 'resumeInterval="1"')
      return sandbox.spawn('/usr/sbin/rsyslogd', [
        '-n',
        '-iNONE',
        '-f',
        sandbox.write('rsyslog.conf', config),
      ])
    }
    const follow = (sandbox) =>
      sandbox.spawn(process.execPath, [
        BIN,
        'export',
        '--follow',
        '-o',
        sandbox.path('events.jsonl'),
      ])
    const team = newSandbox()
    const machines = [newSandbox(), newSandbox()]
    const collected = team.path('team.jsonl')
    let round = 0
    const work = () => machines.forEach((sandbox, n) => trip(sandbox, `agent-${n}-${round++}`))
    async function expectAll() {
      const wanted = uids(
        machines.flatMap((sandbox) =>
          jsonLines(sandbox.run(['export', '--format', 'ocsf']).stdout).map(
            ({ metadata }) => metadata,
          ),
        ),
      )
      expect(wanted).toHaveLength(round)
      const arrived = () =>
        existsSync(collected)
          ? uids(jsonLines(readFileSync(collected, 'utf8').replace(/[^\n]+$/, '')))
          : []
      await expect.poll(arrived, { timeout: 30_000 }).toEqual(wanted)
      return wanted
    }

    const collector = rsyslog(team, collecting)
    const senders = machines.flatMap((sandbox) => [follow(sandbox), rsyslog(sandbox, sending)])
    work()
    await expectAll()
    await collector.stop()
    work()
    rsyslog(team, collecting)
    work()
    await expectAll()
    await Promise.all(senders.map(({ stop }) => stop()))
    work()
    for (const sandbox of machines) {
      follow(sandbox)
      rsyslog(sandbox, sending)
    }
    work()
    const wanted = await expectAll()
    team.run(['import', collected])
    expect(sortedUids(team.json('events'))).toEqual(wanted)
  },
)
