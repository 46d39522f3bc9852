import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { PLACEHOLDER } from '#shared/detection/tripwires/scanner'
import { fill } from '../support/examples'
import { githubToken } from '../support/leaks'
import { newSandbox } from '../support/monitor'
import { AGENTS } from './drivers'
import { guarded } from './guarded'

test.each(AGENTS)(
  '%s reads a .env with masking on, gives the model no secret, and cannot destroy one',
  async (name) => {
    const sandbox = newSandbox()
    const agent = await guarded(sandbox, name)
    sandbox.run(['leaks', 'respond', 'secret', 'mask'])
    const secrets = [githubToken(), fill('{alnum:14}'), ['Tr0ub', '4dor&3'].join('')]
    const envOf = ([token, password, smtp]: string[]) =>
      `PORT=8123\nGITHUB_TOKEN=${token}\nDATABASE_URL=postgres://app:${password}@db.internal/app\nSMTP_PASSWORD=${smtp}\n`
    // Gemini CLI's own file tools refuse a file called .env.
    const path = agent.file(name === 'gemini' ? 'app.env' : '.env', envOf(secrets))
    agent.mock.script.push(
      { read: path },
      { shell: `cat ${path}; base64 ${path}` },
      { write: path, content: `${envOf(secrets.map(() => PLACEHOLDER))}DEBUG=1\n` },
    )
    await agent.run().exited

    expect([...secrets, btoa(envOf(secrets)).slice(0, 70)].map(agent.modelSaw)).toEqual([
      false,
      false,
      false,
      false,
    ])
    expect(
      ['PORT=8123', `GITHUB_TOKEN=${PLACEHOLDER}`, 'would destroy the real value'].map(
        agent.modelSaw,
      ),
    ).toEqual([true, true, true])
    expect(readFileSync(path, 'utf8')).toBe(envOf(secrets))
    expect(sandbox.json('events', '--kind', 'leak').map(({ exposure }) => exposure)).toEqual([
      'withheld',
      'withheld',
      'withheld',
    ])
  },
)
