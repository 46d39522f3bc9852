import { claudeCode } from './claude-code/profile'
import { codex } from './codex/profile'
import { gemini } from './gemini/profile'

/** Every agent that Perch guards. A key is stored in records and typed in commands, so it never changes. */
export const LISTED_AGENTS = {
  'claude-code': claudeCode,
  codex,
  gemini,
}
