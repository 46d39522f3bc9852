import type { AgentProfile } from '../profile'
import { files, transcripts } from './files'
import { hook } from './hook'
import { settings } from './settings'
import { tools } from './tools'

export const copilot = {
  name: 'Copilot CLI',
  nextSteps: 'Restart Copilot CLI for it to take effect. VS Code reads the same file.',
  process: {
    commands: ['copilot'],
    program: /^copilot(?:\.exe)?$|@github\/copilot\/index\.js$/,
    sharedMode: /^--(?:acp|server|headless)$/,
    pidVariable: null,
    installFolders: [],
  },
  risks: {
    safeguardsOff: /--(?:yolo|allow-all(?:-tools|-paths)?)\b/,
    credentialFiles: ['~/.copilot/config.json'],
  },
  capabilities: {
    measuredWith: '1.0.102',
    refusesPrompt: true,
    withholdsResult: true,
    withholdsFailure: false,
    endsTurn: false,
    vetoesSettingsChange: false,
    failsClosedIn: [],
    notes: {
      largeOutput: null,
      runningCommand: null,
      terminate: 'Yes',
      ownPrompt: 'Refused, since a hook cannot tell whether anyone is there',
    },
  },
  hook,
  tools,
  files,
  settings,
  transcripts,
} satisfies AgentProfile
