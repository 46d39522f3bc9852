import { describe, expect, test } from 'vitest'
import { GENERAL_RULES } from '#shared/detection/credentials/general/index'
import { VENDOR_RULES } from '#shared/detection/credentials/vendors/index'
import { detect } from '#shared/detection/detect'
import { PERSONAL_RULES } from '#shared/detection/personal/index'
import { Random } from '#shared/util/random'
import { PLACEHOLDER } from '#shared/detection/tripwires/scanner'
import { example, fill } from '../support/examples'
import { everythingStored, hook, isDenied, payload, shellCall, TOOLS } from '../support/hooks'
import { CARD, githubToken, read } from '../support/leaks'
import { libraries } from '../support/libraries'
import { newSandbox, TestMonitor } from '../support/monitor'

const token = githubToken()
const masked = `gh••${token.slice(-2)}`
const leaks = (sandbox) => sandbox.json('events', '--kind', 'leak').reverse()

function responding(response: string, classes = 'secret') {
  const sandbox = newSandbox()
  expect(sandbox.run(['leaks', 'respond', classes, response]).status).toBe(0)
  return sandbox
}

describe('by default', () => {
  test('a credential is recorded and alerts, and personal data is history', () => {
    const sandbox = newSandbox()
    const text = `GITHUB=${token}\ncard: ${CARD}\n`
    expect(read(sandbox, text)).toBe(text)
    expect(leaks(sandbox)).toMatchObject([
      {
        rule: 'github_pat',
        value: masked,
        alert: true,
        exposure: 'reached',
        place: '/srv/app/.env',
        agent: 'agent-one',
        project: '/srv/app',
        detail: `${masked} in /srv/app/.env, by way of the result of Read`,
      },
      { rule: 'credit_card', value: '45••67', alert: false },
    ])
  })

  test('a value that an agent reads again is recorded once, and alerts once for all agents', () => {
    const sandbox = newSandbox()
    for (const path of ['/a', '/a', '/b']) read(sandbox, `${token} card ${CARD}`, path)
    read(sandbox, token, '/c', { session_id: 'agent-two' })
    expect(leaks(sandbox).map(({ rule, agent, alert }) => [rule, agent, alert])).toEqual([
      ['github_pat', 'agent-one', true],
      ['credit_card', 'agent-one', false],
      ['github_pat', 'agent-two', false],
    ])
    expect(sandbox.json('leaks', 'credentials')).toMatchObject([
      {
        type: 'github_pat',
        sightings: 2,
        places: [{ file: '/a' }, { file: '/c' }],
        revoke: expect.stringContaining('GitHub'),
        revokePage: 'https://github.com/settings/tokens',
      },
    ])
  })

  test('only a value too random to guess gets a fingerprint, which differs between data folders', () => {
    const fingerprints = () => {
      const sandbox = newSandbox()
      const basic = btoa('administrator:Summer2026!')
      read(
        sandbox,
        `${token}\ncard ${CARD}\nDB_PASSWORD=CorrectHorseBatteryStaple99\nAuthorization: Basic ${basic}\n`,
      )
      expect(leaks(sandbox)).toHaveLength(4)
      return [...new Set(everythingStored(sandbox).match(/"value_id":"\w+"/g))]
    }
    const [one, other] = [fingerprints(), fingerprints()]
    expect(one).toHaveLength(1)
    expect(one).not.toEqual(other)
  })

  test('a planted decoy is no credential to rotate', () => {
    const sandbox = newSandbox()
    const [{ value }] = sandbox.json('tripwire', 'new', 'aws')
    hook(
      sandbox,
      'claude-code',
      shellCall('claude-code', { tool_input: { command: `echo ${value}` } }),
    )
    expect(sandbox.json('events').map(({ rule }) => rule)).toEqual(['tripwire_sent'])
  })
})

describe('mask', () => {
  test('takes out only the chosen class, also where a value stands again bare', () => {
    const sandbox = responding('mask')
    const password = fill('{alnum:24}')
    expect(read(sandbox, `API_SECRET=${password}\nPORT=80\nwas ${password}, card ${CARD}`)).toBe(
      `API_SECRET=${PLACEHOLDER}\nPORT=80\nwas ${PLACEHOLDER}, card ${CARD}`,
    )
    expect(leaks(sandbox).map(({ exposure }) => exposure)).toEqual(['withheld', 'reached'])
    expect(sandbox.json('leaks', 'credentials')).toEqual([])
    expect(sandbox.json('stats')[0]).toMatchObject({ leaks: 1 })
  })

  test('knows a value by the key that holds it in a structured result', () => {
    const sandbox = responding('mask')
    const event = payload('claude-code', 'PostToolUse-mcp__notes__lookup', {
      tool_response: { db: { password: fill('{alnum:20}'), host: 'db' } },
    })
    expect(hook(sandbox, 'claude-code', event).reply.hookSpecificOutput.updatedToolOutput).toEqual({
      db: { password: PLACEHOLDER, host: 'db' },
    })
  })

  test.each([
    ['codex', 'PostToolUse-Bash'],
    ['gemini', 'AfterTool-run_shell_command'],
  ])('works on %s', (tool, name) => {
    const { reply } = hook(
      responding('mask'),
      tool,
      payload(tool, name, { tool_response: `a ${token} b` }),
    )
    expect(reply.reason).toContain(`a ${PLACEHOLDER} b`)
  })

  test('ends the turn when a failed call’s output cannot be replaced, and claims nothing', () => {
    const sandbox = responding('mask')
    hook(
      sandbox,
      'claude-code',
      payload('claude-code', 'PostToolUseFailure-Bash', { error: token }),
    )
    const batch = payload('claude-code', 'PostToolBatch-Bash-failed')
    batch.tool_calls[0].tool_response = token
    expect(hook(sandbox, 'claude-code', batch).reply).toMatchObject({ continue: false })
    expect(leaks(sandbox)).toMatchObject([{ exposure: 'unknown' }])
  })

  test('a value that was withheld alerts again when it gets through', () => {
    const sandbox = responding('mask')
    read(sandbox, token)
    expect(
      hook(
        sandbox,
        'claude-code',
        payload('claude-code', 'UserPromptSubmit', { prompt: `use ${token}` }),
      ).reply,
    ).toBeNull()
    expect(leaks(sandbox)).toMatchObject([
      { exposure: 'withheld', alert: true },
      { exposure: 'reached', alert: true },
    ])
  })
})

describe('block', () => {
  test.each(TOOLS)('refuses a call on %s, every time, without naming the value', (tool) => {
    const sandbox = responding('block', 'pci')
    for (const _ of [1, 2]) {
      const result = hook(
        sandbox,
        tool,
        shellCall(tool, { tool_input: { command: `echo card ${CARD}` } }),
      )
      expect([isDenied(result), result.stdout.includes(CARD)]).toEqual([true, false])
    }
    expect(leaks(sandbox)).toMatchObject(
      [1, 2].map(() => ({ action: 'block', exposure: 'reached', alert: true })),
    )
  })

  test('refuses a prompt that attaches a file with a credential', () => {
    const sandbox = responding('block')
    const place = sandbox.write('app/.env', `A=${token}`)
    const { reply } = hook(
      sandbox,
      'claude-code',
      payload('claude-code', 'UserPromptSubmit', { prompt: 'see @.env', cwd: sandbox.path('app') }),
    )
    expect(reply.decision).toBe('block')
    expect(leaks(sandbox)).toMatchObject([{ exposure: 'withheld', place }])
  })
})

test('damaged settings fail closed until they are reset', () => {
  const sandbox = newSandbox()
  sandbox.write(
    `${sandbox.env.PERCH_HOME}/leaks.json`,
    '{"version":1,"responses":{"secrets":"mask"}}',
  )
  expect(read(sandbox, token)).toContain('leaks.json')
  expect(sandbox.run(['leaks', 'respond', 'all', 'mask']).stderr).toContain('perch leaks reset')
  sandbox.run(['leaks', 'reset'])
  expect(read(sandbox, 'plain')).toBe('plain')
})

test.each(['record', 'mask', 'block'])(
  'no raw value of any type is stored or printed, under %s',
  async (response) => {
    const sandbox = responding(response, 'all')
    const monitor = await new TestMonitor(sandbox).start()
    const random = new Random(6)
    const rules = [...VENDOR_RULES, ...GENERAL_RULES, ...PERSONAL_RULES]
    const samples = rules.flatMap(({ type, examples }) =>
      examples.yes
        .map((template) => ({ type, ...example(template, random) }))
        .filter(({ text }) =>
          detect(text, { libraries, customRules: [] }).some(
            (found) => found.type === type && found.confidence !== 'low',
          ),
        )
        .slice(0, 1),
    )
    const text = samples.map((sample) => sample.text).join('\n\n')
    const events = [
      payload('claude-code', 'UserPromptSubmit', { prompt: text, session_id: 'a' }),
      payload('claude-code', 'PreToolUse-Write', {
        tool_input: { file_path: `/srv/${token}.txt`, content: text },
        session_id: 'b',
      }),
      payload('claude-code', 'PostToolUse-Bash', {
        tool_response: { stdout: text },
        session_id: 'c',
      }),
    ]
    const runs = events.map((event) => hook(sandbox, 'claude-code', event))
    await monitor.catchUp()
    const commands = [
      'events',
      'events --json',
      'stats',
      'audit',
      'agents',
      'leaks',
      'leaks credentials',
      ...['csv', 'jsonl', 'ocsf'].map((format) => `export --format ${format}`),
    ]
    for (const command of response === 'record' ? commands : [])
      runs.push({ ...sandbox.run(command.split(' ')), reply: null })
    runs.push({ ...sandbox.run(['scan', '--json'], { input: text }), reply: null })

    const types = new Set(samples.map(({ type }) => type))
    expect(types.size).toBeGreaterThan(150)
    const recorded = new Set((await monitor.call('events.facets', {})).rules)
    expect([...types].filter((type) => !recorded.has(type))).toEqual([])
    const everything =
      Buffer.from(everythingStored(sandbox), 'latin1').toString() +
      runs.map(({ stdout, stderr }) => stdout + stderr).join('')
    expect(
      [...samples, { type: 'path', value: token }]
        .filter(({ value }) => everything.includes(value))
        .map(({ type }) => type),
    ).toEqual([])
  },
)

test('each of many passwords is also withheld where it stands bare in a long text', () => {
  const random = new Random(3)
  const passwords = Array.from({ length: 120 }, () => fill('{alnum:18}', random))
  const named = passwords.map((value, n) => `DB_${n}_PASSWORD=${value}\n`).join('')
  const text = `${named}${'Some words. '.repeat(12_000)}\n${passwords.join(' and ')}`
  const shown = read(responding('mask'), text)
  expect(passwords.filter((value) => shown.includes(value))).toEqual([])
})
