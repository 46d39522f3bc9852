import { createInterface } from 'node:readline'
import type { Agent } from './drivers'
import { CLAUDE_FLAGS } from './profiles'

/** One Claude Code process that takes several prompts and slash commands. */
export function streamClaude(agent: Agent, env = {}) {
  const formats = ['--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose']
  const running = agent.spawn(['-p', ...formats, ...CLAUDE_FLAGS], env)
  const { stdin, stdout } = running.child
  const lines = createInterface(stdout)[Symbol.asyncIterator]()

  return {
    ...running,
    /** Resolves with the turn's `result` message. */
    async send(content: string) {
      stdin.write(`${JSON.stringify({ type: 'user', message: { role: 'user', content } })}\n`)
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        const message = JSON.parse(line.value)
        if (message.type === 'result') return message
      }
      throw new Error(`Claude Code ended: ${running.output.stderr}`)
    },
    end() {
      stdin.end()
      return running.exited
    },
  }
}
