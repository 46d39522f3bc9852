import type { AgentProfile } from '../profile'
import { capabilities } from './capabilities'
import { files, transcripts } from './files'
import { hook } from './hook'
import { tools } from './tools'
import { settings } from './settings'

export const codex = {
  name: 'Codex',
  nextSteps:
    'Codex skips a hook until you trust it: start Codex and approve Perch’s hooks under /hooks.',
  process: {
    commands: ['codex'],
    program: /^codex(?:-[\w-]+)?(?:\.exe)?$/,
    sharedMode: /^(?:app-server|mcp-server|daemon)$|^codex-app-server/,
    pidVariable: null,
    installFolders: [],
  },
  risks: {
    safeguardsOff:
      /--dangerously-bypass-(?:approvals-and-sandbox|hook-trust)|--yolo|danger-full-access/,
    credentialFiles: ['~/.codex/auth.json'],
  },
  hook,
  tools,
  capabilities,
  files,
  settings,
  transcripts,
} satisfies AgentProfile
