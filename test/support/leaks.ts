import { Random } from '#shared/util/random'
import { fill } from './examples'
import { hook, payload } from './hooks'

export const githubToken = (seed = 1) => fill('ghp_{alnum:36}', new Random(seed))
export const CARD = ['4539', '1488', '0343', '6467'].join(' ')

/** Claude Code's event after it has read a file with this content. */
export function readResult(content: string, path = '/srv/app/.env', fields = {}) {
  const event = payload('claude-code', 'PostToolUse-Read', {
    tool_input: { file_path: path },
    cwd: '/srv/app',
    ...fields,
  })
  Object.assign(event.tool_response.file, { filePath: path, content })
  return event
}

/** What the model is given of a file that it reads. */
export function read(sandbox, content: string, path?: string, fields = {}) {
  const { reply } = hook(sandbox, 'claude-code', readResult(content, path, fields))
  return reply?.hookSpecificOutput.updatedToolOutput.file.content ?? content
}
