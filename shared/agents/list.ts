import { claudeCode } from './claude-code/profile'
import { codex } from './codex/profile'
import { copilot } from './copilot/profile'
import { cursor } from './cursor/profile'
import { gemini } from './gemini/profile'
import { opencode } from './opencode/profile'
import { pi } from './pi/profile'
import { vscode } from './vscode/profile'

/** Every agent that Perch guards. A key is stored in records and typed in commands, so it never changes. */
export const LISTED_AGENTS = {
  'claude-code': claudeCode,
  codex,
  gemini,
  copilot,
  opencode,
  pi,
  cursor,
  vscode,
}
