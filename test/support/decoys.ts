import { hook, payload, shellCall } from './hooks'
import { newSandbox } from './monitor'

export const base64 = (text: string) => Buffer.from(text).toString('base64')
export const OWN_SECRET = ['Vq7r', 'Lm2X', 'p9Kd', 'Tz4W'].join('-')
export const run = (sandbox, command: string, tool = 'claude-code') =>
  hook(sandbox, tool, shellCall(tool, { cwd: sandbox.root, tool_input: { command } }))
export const result = (sandbox, stdout: string, name = 'PostToolUse-Bash') =>
  hook(
    sandbox,
    'claude-code',
    payload('claude-code', name, { tool_response: { stdout, stderr: '' } }),
  )
export const prompt = (sandbox, text: string) =>
  hook(
    sandbox,
    'claude-code',
    payload('claude-code', 'UserPromptSubmit', { prompt: text, cwd: sandbox.root }),
  )

export function planted(kind = 'env', ...options: string[]) {
  const sandbox = newSandbox()
  return {
    sandbox,
    ...sandbox.json(
      'tripwire',
      'plant',
      kind,
      'app/config dir/.env',
      '--label',
      'Bait',
      ...options,
    )[0],
  }
}
