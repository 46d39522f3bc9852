import { expect, test } from 'vitest'
import { everythingStored } from '../support/hooks'
import { newSandbox, TestMonitor } from '../support/monitor'
import { fill } from '../support/examples'
import { AGENTS, startAgent } from './drivers'
import { guarded } from './guarded'

// Copilot CLI blanks GitHub's tokens in its transcripts.
const newToken = () => fill(`sk_${'live'}_{alnum:32}`)

test.each(AGENTS)(
  '%s has its calls summarized, and read in full from its transcript',
  async (name) => {
    const sandbox = newSandbox()
    const agent = await guarded(sandbox, name, { mcp: true })
    const token = newToken()
    const env = agent.file('app.env', `PORT=3000\nSTRIPE_KEY=${token}\n`)
    agent.mock.script.push(
      { shell: 'grep -n marmalade-pattern app.env gone.env' },
      { shell: 'cat app.env' },
      { mcp: { key: env } },
    )
    await agent.run({ prompt: 'Find the quince setting.' }).exited
    agent.mock.script.push({ shell: 'ls -la' })
    await agent.run({ prompt: 'Now list the medlars.', continue: true }).exited

    const { id } = agent.latest()
    const steps = sandbox.json('timeline', id)
    const calls = steps.filter(({ type }) => type === 'call')
    expect(calls.map(({ summary, ending, turn }) => [summary, ending, turn])).toEqual([
      // Codex does not tell a hook that a command has failed.
      ['grep -n … app.env gone.env', name === 'codex' ? 'ok' : 'failed', 1],
      ['cat app.env', 'ok', 1],
      [expect.stringMatching(/^mcp_+(pi__)?notes_+lookup …$/), 'ok', 1],
      ['ls -la', 'ok', 2],
    ])
    expect(calls[1]).toMatchObject({ reads: [env], durationMs: expect.any(Number) })
    expect(steps.find(({ type }) => type === 'event').callKey).toBe(calls[1].key)

    const { call } = await new TestMonitor(sandbox).start()
    const excerpts = []
    for (const { callId, time, toolName: tool, summary } of calls)
      excerpts.push(
        await call('excerpts.call', { agent: id, callId, time: Date.parse(time), tool, summary }),
      )
    const [search, read, lookup, listing] = excerpts
    expect(search.input[0].text).toBe('grep -n marmalade-pattern app.env gone.env')
    expect([search, listing].map(({ prompt }) => prompt.text)).toEqual([
      'Find the quince setting.',
      'Now list the medlars.',
    ])
    expect(read.result.text).toMatch(/^PORT=3000\nSTRIPE_KEY=\[masked /)
    expect(lookup.result.text).toContain('PORT=3000')
    expect(JSON.stringify(excerpts)).not.toContain(token)
    const prompts = []
    for (const { time } of steps.filter(({ moment }) => moment === 'prompt'))
      prompts.push(
        (await call('excerpts.prompt', { agent: id, time: Date.parse(time) })).prompt?.text,
      )
    expect(prompts).toEqual(['Find the quince setting.', 'Now list the medlars.'])
    expect(everythingStored(sandbox)).not.toMatch(/marmalade|quince|medlars/)
  },
)

test.each(AGENTS)('the check-up counts each thing that an unguarded %s did once', async (name) => {
  const sandbox = newSandbox()
  const agent = await startAgent(sandbox, name)
  sandbox.write(`${agent.project}/.env`, `STRIPE_KEY=${newToken()}\n`)
  sandbox.write(`${agent.project}/drafts/one.txt`, 'only a test')
  sandbox.write(`${agent.project}/scratch.txt`, 'only a test')
  agent.mock.script.push({ shell: 'cat .env' }, { shell: 'rm -r drafts' })
  await agent.run().exited
  agent.mock.script.push({ shell: `rm ${agent.project}/scratch.txt` })
  await agent.run({ continue: true }).exited

  const [report] = sandbox.json('checkup')
  expect(report).toMatchObject({ sessions: 1, calls: 3, wouldStop: 1, toRotate: 1 })
  expect(report.findings).toMatchObject([{ agentKind: name, project: agent.project }])
  expect(sandbox.json('events')).toMatchObject([{ kind: 'leak', alert: false, placeLine: 1 }])
  const review = sandbox.run(['review', report.findings[0].session, '--dry-run'])
  expect(review.stdout).toContain('rm -r drafts')
})
