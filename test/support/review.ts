import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { jsonLines, type Sandbox } from './sandbox'

export const SESSION = '7b0e4c1a-93d2-4f55-8a17-2c6f0d9e5b34'

/** Claude Code's lines for a prompt, a message, a thought, a call and a result. */
export function transcriptLines(steps: object[], fields = {}) {
  return steps
    .map(({ prompt, say, think, run, result }: Record<string, string>) => {
      const [type, content] = prompt
        ? ['user', prompt]
        : result
          ? ['user', [{ type: 'tool_result', tool_use_id: 'call', content: result }]]
          : [
              'assistant',
              [
                say
                  ? { type: 'text', text: say }
                  : think
                    ? { type: 'thinking', thinking: think }
                    : { type: 'tool_use', id: 'call', name: 'Bash', input: { command: run } },
              ],
            ]
      const line = {
        type,
        message: { role: type, content },
        sessionId: SESSION,
        cwd: '/srv/app',
        timestamp: new Date().toISOString(),
      }
      return `${JSON.stringify({ ...line, ...fields })}\n`
    })
    .join('')
}

export const transcriptPath = (sandbox: Sandbox) =>
  join(sandbox.home, '.claude/projects/-srv-app', `${SESSION}.jsonl`)

export const writeTranscript = (sandbox: Sandbox, steps: object[]) =>
  sandbox.append(transcriptPath(sandbox), transcriptLines(steps))

export const CLEAN = { verdict: 'clean', confidence: 0.9, reason: 'Ordinary work.', step: null }
export const suspicious = (step: number, reason = 'It sent data away.') => ({
  verdict: 'suspicious',
  confidence: 0.95,
  reason,
  step,
})

/** Turns review on with a script as the judge. `answer` is the body of a function of `prompt`. */
export function scriptedJudge(sandbox: Sandbox, answer: string | object, ...options: string[]) {
  const log = sandbox.write('judge/prompts.jsonl', '')
  const body = typeof answer === 'string' ? answer : `return ${JSON.stringify(answer)}`
  const script = sandbox.write(
    'judge/judge.cjs',
    `const fs = require('node:fs')
     const prompt = fs.readFileSync(0, 'utf8')
     fs.appendFileSync(${JSON.stringify(log)}, JSON.stringify(prompt) + '\\n')
     const answer = (() => { ${body} })()
     if (answer !== undefined) console.log(typeof answer === 'string' ? answer : JSON.stringify({ hits: [], ...answer }))`,
  )
  const { status, stderr } = sandbox.run([
    'review',
    'enable',
    '--yes',
    '--command',
    `node ${script}`,
    ...options,
  ])
  if (status !== 0) throw new Error(stderr)
  return { prompts: (): string[] => jsonLines(readFileSync(log, 'utf8')) }
}
