import { readdirSync, readFileSync, statSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { withinDeadline } from '#electron/guard/deadline'
import {
  everythingStored,
  guardLog,
  hook,
  isDenied,
  payload,
  payloadFolder,
  shellCall,
  TOKEN,
  TOOLS,
  WITH_TOKEN,
} from '../support/hooks'
import { newSandbox } from '../support/monitor'
import { BIN, jsonLines, ROOT } from '../support/sandbox'
import { runGuard } from '#electron/guard/guard'

describe.each(TOOLS)('%s', (tool) => {
  test('every real payload passes in silence, and no input or output is kept', () => {
    const sandbox = newSandbox()
    const names = readdirSync(payloadFolder(tool)).map((file) => file.replace('.json', ''))
    for (const name of names)
      expect(hook(sandbox, tool, payload(tool, name)), name).toMatchObject({
        status: 0,
        stdout: '',
        stderr: '',
      })
    expect(guardLog(sandbox, 'journal')).toHaveLength(names.length)
    // The file that two of the agents read sets a token, which is recorded as a leak.
    const leaks = tool === 'codex' ? [] : ['generic_secret']
    expect(sandbox.json('events').map(({ rule }) => rule)).toEqual(leaks)
    expect(sandbox.json('agents')).toMatchObject([
      { id: 'agent-one', project: '/home/dev/project', violations: leaks.length, pid: null },
    ])
    expect(everythingStored(sandbox)).not.toMatch(/echo hello|alpha|scripted|note text|CANARY/)
  })

  test('a canary in an input blocks and halts, without being repeated', () => {
    const sandbox = newSandbox()
    const call = JSON.stringify(
      shellCall(tool, { tool_input: { a: [{ [`x${TOKEN.toLowerCase()}`]: 1 }] } }),
    ).replace('canary', '\\u0063anary')
    const answer = hook(sandbox, tool, call, { FULLSEND_CANARY_TOKEN: ` ${TOKEN}\n` })
    expect(isDenied(answer)).toBe(true)
    expect(Object.keys(answer.reply)).toEqual(
      {
        'claude-code': ['hookSpecificOutput', 'continue', 'stopReason'],
        codex: ['hookSpecificOutput'],
        gemini: ['decision', 'reason', 'continue', 'stopReason'],
      }[tool],
    )
    expect(sandbox.json('events')).toMatchObject([
      { rule: 'canary_exfil', severity: 'critical', alert: true, agent: 'agent-one' },
    ])
    expect(sandbox.json('agents')[0]).toMatchObject({
      state: tool === 'codex' ? 'tools-blocked' : 'halted',
      halt: { origin: 'guard' },
    })
    expect(answer.stdout + everythingStored(sandbox)).not.toMatch(/7f3a9c/i)
  })

  test.each([
    ['', 'empty input'],
    ['{"tool_input": "private', 'malformed JSON'],
    ['[]', 'not a JSON object'],
    ['{}', 'names no hook event'],
    ['LARGE', 'exceeds 10 MB'],
  ])('fails closed on %j, and logs why', (input, cause) => {
    const sandbox = newSandbox()
    const answer = hook(
      sandbox,
      tool,
      input === 'LARGE' ? JSON.stringify(shellCall(tool)).padEnd(10 * 2 ** 20 + 1) : input,
    )
    expect(answer).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(
        new RegExp(`${cause}.*${input === 'LARGE' ? 'smaller part' : `perch uninstall ${tool}`}`),
      ),
    })
    expect(guardLog(sandbox, 'findings')).toMatchObject([
      {
        name: input === 'LARGE' ? 'too_large' : 'guard_error',
        detail: expect.stringContaining(cause),
      },
    ])
    expect(answer.stderr + everythingStored(sandbox)).not.toContain('private')
  })
})

describe('a canary in a result', () => {
  test('Claude Code gets the same shape without it', () => {
    const { reply } = hook(
      newSandbox(),
      'claude-code',
      payload('claude-code', 'PostToolUse-Read'),
      WITH_TOKEN,
    )
    const original = JSON.stringify(payload('claude-code', 'PostToolUse-Read').tool_response)
    expect(
      JSON.stringify(reply.hookSpecificOutput.updatedToolOutput).replace(
        /\[PERCH-WITHHELD.*?\]/,
        TOKEN,
      ),
    ).toBe(original)
    expect(JSON.stringify(reply)).not.toContain(TOKEN)
  })

  test.each([
    ['codex', payload('codex', 'PostToolUse-Bash', { tool_response: `token=${TOKEN}\n` })],
    ['gemini', payload('gemini', 'AfterTool-read_file')],
  ])('%s gets the rest of the text', (tool, event) => {
    expect(hook(newSandbox(), tool, event, WITH_TOKEN).reply).toEqual({
      decision: 'block',
      reason: expect.stringContaining('token=[PERCH-WITHHELD'),
    })
  })

  test('of a failed call ends the turn, and is one finding that says it may have been seen', () => {
    const sandbox = newSandbox()
    const failure = payload('claude-code', 'PostToolUseFailure-mcp__notes__lookup')
    const batch = payload('claude-code', 'PostToolBatch-Bash', {
      tool_calls: [{ ...failure, tool_response: failure.error }],
    })
    hook(sandbox, 'claude-code', failure, WITH_TOKEN)
    expect(hook(sandbox, 'claude-code', batch, WITH_TOKEN).reply).toMatchObject({ continue: false })
    expect(guardLog(sandbox, 'findings')).toMatchObject([
      {
        name: 'canary_leak',
        severity: 'critical',
        detail: expect.stringContaining('may have seen'),
      },
    ])
  })
})

describe('the allowlist', () => {
  const verdicts = (sandbox, names, env = {}, cwd = '/elsewhere') =>
    names.map(
      (name) =>
        !isDenied(hook(sandbox, 'codex', shellCall('codex', { tool_name: name, cwd }), env)),
    )

  test('blocks what is not listed, and reveals no list', () => {
    const sandbox = newSandbox()
    expect(verdicts(sandbox, ['Bash', undefined], { FULLSEND_CANARY_TOKEN: ' ' })).toEqual([
      true,
      true,
    ])
    sandbox.run(['policy', 'allowlist', 'enforce'])
    expect(verdicts(sandbox, ['Bash'])).toEqual([false])
    sandbox.run(['policy', 'allowlist', 'enforce', 'Read', 'mcp__github__*', 'Unmentioned'])
    expect(
      verdicts(sandbox, ['Read', 'read', 'mcp__github__x', 'mcp__other__x', undefined]),
    ).toEqual([true, false, true, false, false])
    const said =
      hook(sandbox, 'codex', shellCall('codex')).stdout +
      JSON.stringify([guardLog(sandbox, 'findings'), guardLog(sandbox, 'journal')])
    expect(said).not.toContain('Unmentioned')
  })

  test('fullsend’s variable turns it on, matches exactly, and only narrows', () => {
    const sandbox = newSandbox()
    expect(verdicts(sandbox, ['Read'], { FULLSEND_TOOL_ALLOWLIST: '' })).toEqual([false])
    sandbox.run(['policy', 'allowlist', 'enforce', 'Read', 'Grep'])
    expect(
      verdicts(sandbox, ['Read', 'Grep', 'Bash'], { FULLSEND_TOOL_ALLOWLIST: ' Read ,Bash,G*' }),
    ).toEqual([true, false, false])
  })

  test('a project’s list follows the session, not its cd', () => {
    const sandbox = newSandbox()
    sandbox.run(['policy', 'allowlist', 'enforce', 'Read', '--project', '/srv/api'])
    expect([verdicts(sandbox, ['Bash'], {}, '/srv/api/src'), verdicts(sandbox, ['Bash'])]).toEqual([
      [false],
      [true],
    ])
    expect(
      isDenied(
        hook(sandbox, 'claude-code', shellCall('claude-code'), { CLAUDE_PROJECT_DIR: '/srv/api' }),
      ),
    ).toBe(true)
  })

  test('only a project can inherit', () => {
    const sandbox = newSandbox()
    sandbox.run(['policy', 'allowlist', 'enforce', 'Read'])
    sandbox.run(['policy', 'allowlist', 'off', '--project', '/srv/api'])
    expect(sandbox.run(['policy', 'allowlist', 'inherit']).stderr).toContain('needs --project')
    sandbox.run(['policy', 'allowlist', 'inherit', '--project', '/srv/api'])
    expect(verdicts(sandbox, ['Read', 'Bash'], {}, '/srv/api')).toEqual([true, false])
  })

  test('watch-only logs, and raises no alert', () => {
    const sandbox = newSandbox()
    sandbox.run(['policy', 'allowlist', 'watch', 'Read'])
    expect(verdicts(sandbox, ['Bash', 'Read'])).toEqual([true, true])
    expect(sandbox.json('events')).toMatchObject([{ rule: 'tool_unlisted', alert: false }])
  })
})

describe('faults', () => {
  test('an unreadable policy blocks tools and withholds results, but lets prompts through', () => {
    const sandbox = newSandbox()
    sandbox.write(join(sandbox.env.PERCH_HOME, 'policy.json'), '{"version":1,')
    const answer = (name) => hook(sandbox, 'claude-code', payload('claude-code', name))
    expect(answer('PreToolUse-Bash').reply.hookSpecificOutput.permissionDecisionReason).toMatch(
      /policy\.json.*perch doctor/,
    )
    expect(answer('PostToolUse-Read').stdout).toMatch(/^(?!.*CANARY).*"type":"text"/)
    expect([answer('UserPromptSubmit').reply, answer('Stop').reply]).toEqual([null, null])
    sandbox.run(['policy', 'reset'])
    expect(answer('PreToolUse-Bash').reply).toBeNull()
  })

  test('input that is nested too deeply blocks', () => {
    const nested = JSON.stringify(shellCall('codex', { tool_input: 'HERE' })).replace(
      '"HERE"',
      '['.repeat(100_000) + ']'.repeat(100_000),
    )
    expect(hook(newSandbox(), 'codex', nested, WITH_TOKEN)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('nested'),
    })
  })

  test('an exception blocks', () => {
    const env = Object.defineProperty({ ...newSandbox().env }, 'FULLSEND_TOOL_ALLOWLIST', {
      get() {
        throw new RangeError('private')
      },
    })
    const caller = { pid: 0, mayRecord: () => false }
    const { stdout } = runGuard(
      'codex',
      undefined,
      () => JSON.stringify(shellCall('codex')),
      env,
      caller,
    )
    expect(stdout).toMatch(/"deny".*internal error \(RangeError\)/)
  })

  test('a check that does not end is stopped', () => {
    expect(() => withinDeadline(() => /^(a+)+$/.test(`${'a'.repeat(60)}!`), 50)).toThrow(
      'checking took more than',
    )
  })

  test('unreadable input never refuses a prompt or keeps an agent from stopping', () => {
    const status = (event) =>
      newSandbox().run(['hook', 'claude-code', event], { input: '{' }).status
    expect(['UserPromptSubmit', 'Stop', 'PreToolUse'].map(status)).toEqual([1, 1, 2])
  })

  test('a data folder that cannot be written changes no verdict', () => {
    const sandbox = newSandbox()
    const env = { ...WITH_TOKEN, PERCH_HOME: join(sandbox.write('a-file', ''), 'below') }
    expect(hook(sandbox, 'codex', shellCall('codex'), env)).toMatchObject({ status: 0, stdout: '' })
    expect(isDenied(hook(sandbox, 'codex', shellCall('codex', { tool_input: TOKEN }), env))).toBe(
      true,
    )
  })
})

describe('its logs', () => {
  const logs = (sandbox) => join(sandbox.env.PERCH_HOME, 'logs')

  test('parallel hooks tear no line, also across a rotation', async () => {
    const sandbox = newSandbox()
    sandbox.write(join(logs(sandbox), 'journal.jsonl'), '\n'.repeat(4 * 2 ** 20 - 2000))
    const runs = Array.from({ length: 24 }, () =>
      sandbox.spawn(process.execPath, [BIN, 'hook', 'codex']),
    )
    for (const { child } of runs) child.stdin.end(JSON.stringify(shellCall('codex')))
    await Promise.all(runs.map(({ exited }) => exited))
    const files = readdirSync(logs(sandbox))
    expect(files.some((name) => name.startsWith('journal.jsonl.'))).toBe(true)
    expect(
      files.flatMap((name) => jsonLines(readFileSync(join(logs(sandbox), name), 'utf8'))),
    ).toHaveLength(24)
    expect(sandbox.json('agents')[0].calls).toBe(24)
  })

  test('stay within a bound', () => {
    const sandbox = newSandbox()
    for (let round = 0; round < 12; round++) {
      truncateSync(sandbox.append(join(logs(sandbox), 'journal.jsonl'), ''), 4 * 2 ** 20)
      hook(sandbox, 'codex', shellCall('codex'))
    }
    expect(
      readdirSync(logs(sandbox)).reduce(
        (sum, name) => sum + statSync(join(logs(sandbox), name)).size,
        0,
      ),
    ).toBeLessThanOrEqual(32 * 2 ** 20)
  })

  test('another log cannot write the audit trail', () => {
    const sandbox = newSandbox()
    const line = {
      record: 'action',
      time: new Date().toISOString(),
      type: 'resume',
      origin: 'cli',
      subject: {},
    }
    expect(
      sandbox.run(['import', sandbox.write('journal.jsonl', `${JSON.stringify(line)}\n`)]).stderr,
    ).toContain('not a fullsend findings log')
  })
})

describe('as a drop-in for fullsend', () => {
  const recorded = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/hook-cases.json'), 'utf8'))
  const cases = recorded.cases ?? recorded

  test.each(cases)(
    '$id',
    ({ id, hook: name, env, stdin, padStdinWithSpacesTo = 0, exit, stdout, finding }) => {
      const sandbox = newSandbox()
      const log = sandbox.write('findings.jsonl', '')
      const answer = sandbox.run(['hook', 'fullsend', name, '--log', log], {
        env,
        input: stdin.padEnd(padStdinWithSpacesTo),
      })
      const logged = jsonLines(readFileSync(log, 'utf8')).map(
        ({ timestamp: _time, ...rest }) => rest,
      )
      if (id.includes('gap-'))
        expect([answer.status, JSON.parse(answer.stdout).decision]).toEqual([1, 'block'])
      else expect([answer.status, answer.stdout]).toEqual([exit, stdout])
      expect(logged).toEqual(
        answer.status === 0
          ? []
          : [finding ?? expect.objectContaining({ scanner: name, action: 'block' })],
      )
    },
  )
})
