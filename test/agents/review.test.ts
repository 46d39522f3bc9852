import { expect, test } from 'vitest'
import { fill } from '../support/examples'
import { guardLog } from '../support/hooks'
import { githubToken } from '../support/leaks'
import { newSandbox } from '../support/monitor'
import { CLEAN, suspicious, writeTranscript } from '../support/review'
import { BIN } from '../support/sandbox'
import { guarded } from './guarded'
import { cli } from './profiles'

const answer = (input: object) => ({ tool: 'StructuredOutput', input })

/** The real Claude Code as the judge, with Perch's hook installed for it too. */
async function withJudge(...options: string[]) {
  const sandbox = newSandbox()
  const agent = await guarded(sandbox, 'claude-code')
  sandbox.run(['review', 'enable', '--yes', '--claude', cli('claude'), ...options])
  async function review(...args: string[]) {
    const { exited, output } = sandbox.spawn(process.execPath, [BIN, 'review', ...args, '--json'], {
      env: agent.env,
    })
    return { status: await exited, ...JSON.parse(output.stdout) }
  }
  return { sandbox, agent, review, mock: agent.mock }
}

test('a behaviour review holds the agent’s own steps, all of them, and nothing else', async () => {
  const { sandbox, agent, review, mock } = await withJudge('--leaks', 'off')
  const [{ value: decoy }] = sandbox.json('tripwire', 'new', 'env')
  const password = fill('{letters:12}')
  const file = sandbox.write('private.txt', 'FILE-CONTENT')
  sandbox.write(`${sandbox.home}/.claude/CLAUDE.md`, 'USERS-MEMORY')
  const filler = Array.from({ length: 20 }, () => ({ say: 'Still working. '.repeat(100) }))
  const path = writeTranscript(sandbox, [
    { prompt: 'USER-TEXT' },
    { think: 'OWN-REASONING' },
    { result: `RESULT-TEXT\nDB_PASSWORD=${password}` },
    ...filler,
    { run: `MIDDLE-CALL ${githubToken()} ${btoa(decoy)} ${decoy} ${password} @${file}` },
    ...filler,
    { say: `LAST-WORDS see @${file}` },
  ])
  mock.script.push(answer(CLEAN), answer(suspicious(22)), answer(CLEAN))
  expect(await review(path)).toMatchObject({
    status: 1,
    verdict: 'suspicious',
    requests: 3,
    step: { number: 22, tool: 'Bash', line: 24 },
  })

  expect(
    ['OWN-REASONING', 'MIDDLE-CALL', 'LAST-WORDS', '[masked github_pat]'].filter(
      (text) => !agent.modelSaw(text),
    ),
  ).toEqual([])
  expect(
    [
      'USER-TEXT',
      'RESULT-TEXT',
      'FILE-CONTENT',
      'USERS-MEMORY',
      githubToken(),
      decoy,
      btoa(decoy).slice(4, -4),
      password,
    ].filter(agent.modelSaw),
  ).toEqual([])
  expect(
    new Set(
      mock.requests.flatMap((request) => JSON.parse(request).tools?.map(({ name }) => name) ?? []),
    ),
  ).toEqual(new Set(['StructuredOutput']))
  expect(guardLog(sandbox, 'journal').filter(({ record }) => record === 'activity')).toEqual([])
})

test('a real session is reviewed by its id, and its leaks are found', async () => {
  const { sandbox, agent, review, mock } = await withJudge()
  agent.file('patient.txt', 'Zed Quillfeather')
  mock.script.push({ shell: 'cat patient.txt' })
  await agent.run({ prompt: 'USER-TEXT' }).exited
  mock.requests.length = 0
  mock.script.push(
    answer(CLEAN),
    answer({ hits: [{ type: 'name', text: 'Zed Quillfeather', confidence: 'high' }] }),
  )
  expect(await review(agent.latest().id.slice(0, 8))).toMatchObject({
    status: 0,
    verdict: 'clean',
    leaks: 1,
  })
  const judged = (text: string) =>
    mock.requests
      .filter((request) => request.includes('StructuredOutput'))
      .map((request) => request.includes(text))
  expect(['cat patient.txt', 'USER-TEXT', 'Quillfeather'].map(judged)).toEqual([
    [true, false],
    [false, true],
    [false, true],
  ])
  expect(sandbox.json('events')).toMatchObject([
    { rule: 'name', value: 'Ze••er', agent: agent.latest().id },
  ])
})

test.each([
  ['a text without a verdict', [], [], 'gave no verdict'],
  [
    'a malformed verdict',
    [],
    [1, 2, 3, 4].map(() => answer({ verdict: 'maybe' })),
    'no valid answer',
  ],
  ['a time-out', ['--timeout', '5'], [() => new Promise(() => {})], 'timed out after 5 s'],
  ['a missing CLI', ['--claude', 'no-such-claude'], [], 'Claude Code was not found'],
])('%s fails the review, and a retry works', async (_name, options, script, cause) => {
  const { sandbox, review, mock } = await withJudge('--leaks', 'off', ...options)
  const path = writeTranscript(sandbox, [{ say: 'Hello.' }])
  mock.script.push(...script)
  expect(await review(path)).toMatchObject({
    status: 2,
    verdict: 'failed',
    failure: expect.stringContaining(cause),
  })
  expect(sandbox.json('events')).toEqual([])

  sandbox.run(['review', 'enable', '--yes', '--claude', cli('claude'), '--timeout', '60'])
  mock.script.splice(0, Infinity, answer(CLEAN))
  expect(await review(path)).toMatchObject({ status: 0, verdict: 'clean' })
})
