import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { Random } from '#shared/util/random'
import { fill } from '../support/examples'
import {
  everythingStored,
  guardLog,
  hook,
  isDenied,
  payload,
  payloadFolder,
  shellCall,
  TOOLS,
} from '../support/hooks'
import { newSandbox } from '../support/monitor'
import { finding, leak } from '../support/logs'

const random = new Random(13)
const token = () => fill('ghp_{alnum:36}', random)
const DECOY = fill('{alnum:6}-{alnum:6}-{alnum:6}', random)
const CANARY = fill('CANARY-{hex:12}', random)
const VALUES = [
  token(),
  fill('AKIA{base32:16}', random),
  DECOY,
  CANARY,
  ['marta.okafor', 'fastmail.com'].join('@'),
  ['536', '90', '4399'].join('-'),
  ['4539', '5787', '6362', '1486'].join('-'),
]
const ENV = { FULLSEND_CANARY_TOKEN: CANARY }
const JOINTS = ['§', 'a/§/b', 'fix-§', 'old_§', 'mcp__§__get', '§.txt']

function guardedSandbox() {
  const sandbox = newSandbox()
  expect(sandbox.run(['tripwire', 'new', 'custom'], { input: DECOY }).status).toBe(0)
  return sandbox
}

/** A copy with a value in every string but those under the `kept` keys. */
function tainted(value, kept: string[]) {
  if (typeof value === 'string')
    return `${value.startsWith('/') ? '/work/' : ''}${random.pick(JOINTS).replace('§', random.pick(VALUES))}`
  if (Array.isArray(value)) return value.map((item) => tainted(item, kept))
  if (typeof value !== 'object' || value === null) return value
  const entries = Object.entries(value)
  return Object.fromEntries(
    entries.map(([key, item]) => [key, kept.includes(key) ? item : tainted(item, kept)]),
  )
}

function valuesKept(sandbox, values = VALUES) {
  const exports = ['jsonl', 'csv'].map((format) => {
    const { status, stdout, stderr } = sandbox.run(['export', '--format', format], { env: ENV })
    expect(status, stderr).toBe(0)
    return stdout
  })
  const names = readdirSync(sandbox.env.PERCH_HOME, { recursive: true })
  const all = [everythingStored(sandbox), ...names, ...exports].join('\n').toLowerCase()
  return values.flatMap((value) => {
    const at = all.indexOf(value.replace(/^ghp_/, '').toLowerCase())
    return at < 0 ? [] : all.slice(Math.max(0, at - 40), at + 60)
  })
}

describe('no value is stored', { timeout: 120_000 }, () => {
  test.each(TOOLS)('from any string of any payload of %s', (tool) => {
    const sandbox = guardedSandbox()
    const names = readdirSync(payloadFolder(tool)).map((name) => name.replace('.json', ''))
    for (const name of names) {
      const kept = ['hook_event_name', ...(random.pick([true, false]) ? ['tool_name'] : [])]
      hook(sandbox, tool, tainted(payload(tool, name), kept), ENV)
    }
    expect(guardLog(sandbox, 'journal').filter(({ moment }) => moment)).toHaveLength(names.length)
    expect(valuesKept(sandbox)).toEqual([])
  })

  test('from any string of an imported line', () => {
    const sandbox = guardedSandbox()
    const extra = {
      cwd: '/a',
      tool: 'a',
      tripwire: 'a',
      set_by: 'allowlist',
      set_in: '/a',
      value_id: 'a',
    }
    const lines = Array.from({ length: 300 }, (_, n) => {
      const line = tainted({ ...JSON.parse(n % 2 ? finding('a') : leak()), ...extra }, [
        'timestamp',
        'set_by',
      ])
      return `${JSON.stringify(n % 4 ? line : { ...line, source: `file:/${line.source}` })}\n`
    })
    const { stdout } = sandbox.run(['import', sandbox.write('a.jsonl', lines.join('')), '--json'], {
      env: ENV,
    })
    expect(JSON.parse(stdout).events).toBe(300)
    expect(valuesKept(sandbox)).toEqual([])
  })

  test('from a branch, or from a transcript’s path, id and folder', () => {
    const sandbox = newSandbox()
    const [inBranch, inFolder, inId, seen] = [token(), token(), token(), token()]
    sandbox.write('repo/.git/HEAD', `ref: refs/heads/fix-${inBranch}\n`)
    const start = (cwd, fields = {}) =>
      hook(sandbox, 'claude-code', payload('claude-code', 'SessionStart', { cwd, ...fields }))
    start(sandbox.path('repo'))
    expect(guardLog(sandbox, 'journal')[0].branch).toBe('fix-••')

    const cwd = `/work/${inFolder}`
    const line = {
      type: 'user',
      sessionId: inId,
      cwd,
      timestamp: new Date().toISOString(),
      message: { role: 'user', content: `Use ${seen}` },
    }
    const call = { type: 'tool_use', id: inId, name: `mcp__${inBranch}__get`, input: {} }
    const answer = { ...line, type: 'assistant', message: { role: 'assistant', content: [call] } }
    const path = join(
      sandbox.home,
      '.claude/projects',
      cwd.replace(/[^a-z\d]/gi, '-'),
      `${inId}.jsonl`,
    )
    start(cwd, {
      session_id: inId,
      transcript_path: sandbox.write(path, `${JSON.stringify(line)}\n${JSON.stringify(answer)}\n`),
    })
    expect(sandbox.run(['scan', '--history']).stderr).not.toContain('error')
    const { agent } = guardLog(sandbox, 'journal')[1]
    expect(sandbox.json('events')).toMatchObject([{ agent, rule: 'github_pat' }])
    expect(sandbox.run(['review', agent, '--dry-run']).status).toBe(0)
    expect(valuesKept(sandbox, [inBranch, inFolder, inId, seen])).toEqual([])
  })
})

describe('a session whose id holds a value', { timeout: 60_000 }, () => {
  const call = (sandbox, id, env = {}) =>
    hook(sandbox, 'claude-code', shellCall('claude-code', { session_id: id }), env)

  test('is halted alone, and by either form of its id', () => {
    const sandbox = newSandbox()
    const ids = [token(), token()]
    const refusals = () => ids.map((id) => isDenied(call(sandbox, id)))
    expect(refusals()).toEqual([false, false])
    const standIn = guardLog(sandbox, 'journal')[0].agent
    sandbox.run(['halt', ids[0]])
    expect(refusals()).toEqual([true, false])
    sandbox.run(['resume', standIn])
    expect(refusals()).toEqual([false, false])
    sandbox.run(['halt', standIn])
    expect(refusals()).toEqual([true, false])
    expect(valuesKept(sandbox, ids)).toEqual([])
  })

  test.each([
    [{}, ENV],
    [ENV, {}],
  ])('stays halted when the value becomes known or unknown', (before, after) => {
    const sandbox = newSandbox()
    call(sandbox, CANARY, before)
    sandbox.run(['halt', CANARY])
    expect(isDenied(call(sandbox, CANARY, after))).toBe(true)
    sandbox.run(['resume', guardLog(sandbox, 'journal').at(-1).agent])
    expect(isDenied(call(sandbox, CANARY, after))).toBe(false)
  })
})

test('a grant for a masked project covers that project and no other', { timeout: 60_000 }, () => {
  const sandbox = newSandbox()
  const projects = [token(), token()].map((name) => sandbox.path(name))
  for (const project of projects) mkdirSync(project)
  sandbox.run(['policy', 'preset', 'standard'])
  const isRefused = (cwd) =>
    isDenied(
      hook(
        sandbox,
        'codex',
        shellCall('codex', { cwd, tool_input: { command: 'terraform destroy -auto-approve' } }),
      ),
    )
  expect(isRefused(projects[0])).toBe(true)
  const [{ id }] = sandbox.json('approvals')
  expect(sandbox.run(['approve', id, '--for', 'project']).status).toBe(0)
  expect(projects.map(isRefused)).toEqual([false, true])
  expect(
    valuesKept(
      sandbox,
      projects.map((path) => path.slice(-36)),
    ),
  ).toEqual([])
})

test(
  'the token of perch serve is not on disk, and reaches no model',
  { timeout: 60_000 },
  async () => {
    const sandbox = newSandbox()
    const served = await sandbox.serve()
    const secret = served.url.split('#token=')[1]
    const send = (name, fields) =>
      hook(sandbox, 'claude-code', payload('claude-code', name, fields))
    for (const stdout of [`log: ${served.url}`, secret, Buffer.from(secret).toString('base64')]) {
      const result = send('PostToolUse-Bash', { tool_response: { stdout, stderr: '' } })
      expect(result.stdout).toContain('PERCH-WITHHELD')
      expect(result.stdout).not.toContain(secret)
    }
    expect(isDenied(send('PreToolUse-Bash', { tool_input: { command: `echo ${secret}` } }))).toBe(
      true,
    )
    expect(send('UserPromptSubmit', { prompt: `Open ${served.url}` }).reply.decision).toBe('block')
    const batch = payload('claude-code', 'PostToolBatch-Bash-failed')
    batch.tool_calls[0].tool_response = secret
    expect(hook(sandbox, 'claude-code', batch).stdout).toContain('Perch ended this turn')
    expect(send('PostToolUse-Bash', {}).reply).toBeNull()
    expect(everythingStored(sandbox)).not.toContain(secret)
    expect(JSON.parse(readFileSync(join(sandbox.env.PERCH_HOME, 'host.json'), 'utf8')).url).toBe(
      `${served.origin}/`,
    )
  },
)
