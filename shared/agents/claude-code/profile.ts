import type { AgentProfile } from '../profile'
import { capabilities } from './capabilities'
import { files, transcripts } from './files'
import { hook } from './hook'
import { tools } from './tools'
import { settings } from './settings'

export const claudeCode = {
  name: 'Claude Code',
  nextSteps: 'Running sessions pick it up within seconds.',
  process: {
    commands: ['claude'],
    program: /^claude(?:\.exe)?$|claude-code\/cli\.js$/,
    sharedMode: null,
    pidVariable: 'CLAUDE_PID',
    installFolders: ['.claude/local'],
  },
  risks: {
    safeguardsOff:
      /--(?:allow-)?dangerously-skip-permissions|--permission-mode[= ]bypassPermissions|--(?:bare|safe-mode)\b/,
    credentialFiles: ['~/.claude/.credentials.json'],
  },
  hook,
  tools,
  capabilities,
  files,
  settings,
  transcripts,
} satisfies AgentProfile
