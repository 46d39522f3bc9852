import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { hook, isDenied, shellCall } from '../support/hooks'
import { githubToken, read } from '../support/leaks'
import { sample } from '../support/logs'
import { newSandbox, TestMonitor } from '../support/monitor'
import { DECOY, IMPORTED, RELEASES } from '../support/released-data'

test.each(readdirSync(RELEASES))(
  'the data folder of %s opens whole, and still works',
  async (name) => {
    const sandbox = newSandbox()
    const { head, listings } = JSON.parse(
      readFileSync(join(RELEASES, name, 'expected.json'), 'utf8'),
    )
    cpSync(join(RELEASES, name, 'data'), sandbox.env.PERCH_HOME, { recursive: true })
    sandbox.write(
      join(sandbox.env.PERCH_HOME, 'perch.db'),
      gunzipSync(readFileSync(join(RELEASES, name, 'perch.db.gz'))),
    )

    // Credentials are listed by how likely they are to be live, and a release may judge that otherwise.
    const ordered = (line, rows) =>
      line === 'leaks credentials' ? rows.toSorted((a, b) => a.id - b.id) : rows
    // An action's sentence is made when it is shown, and a release may word it better.
    const reworded = (action) => ({ ...action, text: expect.stringMatching(/^[A-Z][a-z]+ [^{]+$/) })
    for (const [line, printed] of Object.entries<object[]>(listings))
      expect(ordered(line, sandbox.json(...line.split(' '))), line).toMatchObject(
        ordered(line, printed).map((row) => (line === 'audit' ? reworded(row) : row)),
      )
    expect(sandbox.json('verify', '--head', head)).toMatchObject([
      { status: 'verified', keptHead: 'matches', prunedEvents: 50 },
    ])
    expect(sandbox.json('import', ...IMPORTED.map(sample))[0].events).toBe(0)

    const isRefused = (session_id: string, command: string) =>
      isDenied(
        hook(
          sandbox,
          'claude-code',
          shellCall('claude-code', { session_id, tool_input: { command } }),
        ),
      )
    expect([
      isRefused('halted', 'ls'),
      isRefused('new', 'ls'),
      isRefused('new', `echo ${btoa(DECOY)}`),
    ]).toEqual([true, false, true])
    read(sandbox, githubToken(2), '/srv/app/other', { session_id: 'other' })
    expect(sandbox.json('leaks', 'credentials')).toHaveLength(listings['leaks credentials'].length)

    const monitor = await new TestMonitor(sandbox).start()
    expect(await monitor.call('status', {})).toMatchObject({ problem: null })
    expect(await monitor.call('agents.get', { id: 'halted' })).toMatchObject({
      nickname: 'Nightly',
    })
    expect(sandbox.json('spikes')).toMatchObject([{ sensitivity: 'low' }])
  },
)
