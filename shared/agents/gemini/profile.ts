import type { AgentProfile } from '../profile'
import { capabilities } from './capabilities'
import { files, transcripts } from './files'
import { hook } from './hook'
import { tools } from './tools'
import { settings } from './settings'

export const gemini = {
  name: 'Gemini CLI',
  nextSteps: 'Restart Gemini CLI for it to take effect.',
  process: {
    commands: ['gemini'],
    program: /^gemini(?:\.[cm]?js)?$|gemini-cli\/dist\/index\.js$/,
    sharedMode: /^--(?:experimental-)?acp$/,
    pidVariable: null,
    installFolders: [],
  },
  risks: {
    safeguardsOff: /--yolo|(?<!\S)-y(?!\S)|--approval-mode[= ]yolo/,
    credentialFiles: ['~/.gemini/oauth_creds.json'],
  },
  hook,
  tools,
  capabilities,
  files,
  settings,
  transcripts,
} satisfies AgentProfile
