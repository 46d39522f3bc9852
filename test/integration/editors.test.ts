// Cursor and VS Code cannot run in a test. These payloads are written from their documented contracts.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { makeUncommittedWork, openWindow, waitingRequest } from '../support/approvals'
import { everythingStored, hook, TOKEN, WITH_TOKEN } from '../support/hooks'
import { githubToken } from '../support/leaks'
import { newSandbox } from '../support/monitor'
import { BIN } from '../support/sandbox'

let calls = 0
const EMAIL = ['robin.hale', 'corp-mail.net'].join('@')

const fromCursor = (project: string, event: string, fields = {}) => ({
  hook_event_name: event,
  conversation_id: 'cursor-one',
  generation_id: `generation-${++calls}`,
  cursor_version: '3.2.16',
  workspace_roots: [project],
  cwd: '',
  transcript_path: null,
  user_email: EMAIL,
  ...fields,
})
const cursorShell = (project: string, command: string) =>
  fromCursor(project, 'preToolUse', {
    tool_name: 'Shell',
    tool_input: { command, cwd: '' },
    tool_use_id: `call-${calls}`,
  })

const fromVsCode = (cwd: string, event: string, fields = {}) => ({
  timestamp: new Date().toISOString(),
  hookEventName: event,
  sessionId: 'code-one',
  cwd,
  transcript_path: '/data/workspaceStorage/1/GitHub.copilot-chat/transcripts/code-one.jsonl',
  tool_use_id: `call-${++calls}`,
  ...fields,
})

describe.each(['cursor', 'claude-code'])('Cursor, through the hook of %s', (installed) => {
  function start() {
    const sandbox = newSandbox()
    const project = sandbox.path('shop')
    sandbox.write('shop/a.txt', '')
    sandbox.run(['install', installed])
    // It begins its input with a byte order mark.
    const send = (event) =>
      hook(sandbox, installed, `\uFEFF${JSON.stringify(event)}`, WITH_TOKEN).reply
    return { sandbox, project, send }
  }

  test('is never met with silence, is refused in its own words, and is halted', () => {
    const { sandbox, project, send } = start()
    const prompt = () => fromCursor(project, 'beforeSubmitPrompt', { prompt: 'Go on.' })
    expect([
      send(prompt()),
      send(cursorShell(project, 'ls')),
      send(fromCursor(project, 'stop')),
    ]).toEqual([{ continue: true }, {}, {}])
    expect(send(cursorShell(project, `echo ${TOKEN}`))).toMatchObject({
      permission: 'deny',
      agent_message: expect.stringContaining('Perch'),
    })
    expect([send(cursorShell(project, 'ls')).permission, send(prompt()).continue]).toEqual([
      'deny',
      false,
    ])
    expect(sandbox.json('agents')).toMatchObject([
      { id: 'cursor-one', kind: 'cursor', project, state: 'halted', calls: 3 },
    ])
    expect(everythingStored(sandbox)).not.toContain(EMAIL)
  })

  test('has only those results called withheld that it can withhold', () => {
    const { sandbox, project, send } = start()
    sandbox.run(['leaks', 'respond', 'secret', 'mask'])
    const secret = (n) => `GITHUB_TOKEN=${githubToken(n)}`
    const result = (tool_name, output) =>
      fromCursor(project, 'postToolUse', {
        tool_name,
        tool_input: {},
        tool_output: JSON.stringify(output),
      })
    const masked = send(
      result('MCP:lookup', { content: [{ type: 'text', text: `PORT=1\n${secret(1)}` }] }),
    )
    expect(masked.updated_mcp_tool_output.content[0].text).toMatch(/^PORT=1\nGITHUB_TOKEN=\[/)
    expect(
      send(
        fromCursor(project, 'beforeReadFile', {
          file_path: join(project, '.env'),
          content: secret(2),
        }),
      ).permission,
    ).toBe('deny')
    expect(send(result('Shell', { output: secret(3), exitCode: 0 }))).not.toHaveProperty(
      'updated_mcp_tool_output',
    )
    const leaks = sandbox.json('events').sort((a, b) => a.id - b.id)
    expect(leaks.map(({ exposure }) => exposure === 'withheld')).toEqual([true, true, false])
  })

  test('has the arguments of an MCP call read from their JSON text', () => {
    const { project, send } = start()
    const call = {
      tool_name: 'execute_sql',
      tool_input: '{"query":"drop table users"}',
      command: 'npx server',
    }
    expect(send(fromCursor(project, 'beforeMCPExecution', call)).permission).toBe('deny')
  })
})

test('an event that reaches two hooks at once is recorded once, and the user is asked once', async () => {
  const sandbox = newSandbox()
  const project = sandbox.path('shop')
  makeUncommittedWork(sandbox, project)
  sandbox.run(['install', 'cursor'])
  const host = await sandbox.serve()
  await openWindow(sandbox, host)
  const both = (event) =>
    Promise.all(
      ['cursor', 'claude-code'].map(async (kind) => {
        const { child, output } = sandbox.spawn(process.execPath, [BIN, 'hook', kind], {
          env: WITH_TOKEN,
        })
        child.stdin.end(JSON.stringify(event))
        await new Promise((resolve) => child.on('close', resolve))
        return JSON.parse(output.stdout).permission
      }),
    )
  const asked = both(cursorShell(project, 'git reset --hard'))
  await host.call('approvals.approve', { id: (await waitingRequest(host)).id, for: 'once' })
  expect(await asked).toEqual([undefined, undefined])
  expect(await both(cursorShell(project, `echo ${TOKEN}`))).toEqual(['deny', 'deny'])
  expect(sandbox.json('agents')).toMatchObject([{ calls: 2 }])
  expect(
    sandbox
      .json('events')
      .map(({ outcome }) => outcome)
      .sort((a, b) => a.localeCompare(b)),
  ).toEqual(['approved', 'blocked'])
})

test('Cursor’s file keeps its other hooks, and gets no entry that could lock the user out', () => {
  const sandbox = newSandbox()
  const before = '{ "hooks": { "stop": [{ "command": "./notify.sh" }] } }\n'
  const file = sandbox.write(join(sandbox.home, '.cursor/hooks.json'), before)
  expect(sandbox.run(['install', 'cursor']).stdout).toContain('Not yet tried on the real program')
  const { version, hooks } = JSON.parse(readFileSync(file, 'utf8'))
  expect([version, hooks.stop.length, Object.keys(hooks.preToolUse[0])]).toEqual([
    1,
    2,
    ['command', 'timeout'],
  ])
  expect(sandbox.run(['doctor']).status).toBe(0)
  sandbox.run(['uninstall', 'cursor'])
  expect(readFileSync(file, 'utf8')).toBe(before)
})

test('Cursor’s transcripts are part of the check-up', () => {
  const sandbox = newSandbox()
  const lines = [
    {
      role: 'user',
      message: { content: [{ type: 'text', text: '<user_query>Tidy up</user_query>' }] },
    },
    {
      role: 'assistant',
      message: {
        content: [
          { type: 'tool_use', name: 'Shell', input: { command: 'git push --force origin main' } },
        ],
      },
    },
  ]
  sandbox.write(
    join(sandbox.home, '.cursor/projects/shop/agent-transcripts/one/one.jsonl'),
    lines.map((line) => `${JSON.stringify(line)}\n`).join(''),
  )
  expect(sandbox.json('checkup')[0]).toMatchObject({
    sessions: 1,
    calls: 1,
    findings: [{ agentKind: 'cursor', session: 'one' }],
  })
})

test.each(['copilot', 'claude-code'])(
  'VS Code is told apart and answered rightly through the hook of %s',
  (installed) => {
    const sandbox = newSandbox()
    const project = sandbox.path('shop')
    makeUncommittedWork(sandbox, project)
    sandbox.run(['install', installed])
    const send = (event, fields) =>
      hook(sandbox, installed, fromVsCode(project, event, fields), WITH_TOKEN).reply
    const decision = (tool_name, tool_input) =>
      send('PreToolUse', { tool_name, tool_input })?.hookSpecificOutput.permissionDecision
    const hookFile = sandbox.json('doctor')[0].agents.find(({ tool }) => tool === installed)
      .installs[0].file
    expect([
      decision('run_in_terminal', { command: 'ls' }),
      decision('run_in_terminal', { command: 'git reset --hard' }),
      decision('replace_string_in_file', {
        filePath: hookFile,
        oldString: 'PreToolUse',
        newString: 'x',
      }),
    ]).toEqual([undefined, 'ask', 'deny'])
    expect(
      send('PostToolUse', { tool_name: 'read_file', tool_input: {}, tool_response: TOKEN }),
    ).toMatchObject({ continue: false })
    expect(sandbox.json('events')[0]).toMatchObject({
      rule: 'canary_leak',
      outcome: 'not-withheld',
      agentKind: 'vscode',
    })
    expect(sandbox.json('agents')).toMatchObject([{ id: 'code-one', tool: 'VS Code' }])
  },
)
