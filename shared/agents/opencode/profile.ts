import { moduleReader, moduleReplies, moduleSettings } from '../module-protocol'
import type { AgentProfile } from '../profile'
import { pickSettings } from '../settings-helpers'
import { files, transcripts } from './files'
import { toolNameOf, tools } from './tools'

export const opencode = {
  name: 'OpenCode',
  nextSteps: 'Restart OpenCode for it to take effect.',
  process: {
    commands: ['opencode'],
    program: /^\.?opencode(?:\.exe)?$/,
    sharedMode: /^(?:serve|web|acp)$/,
    leavesCommands: true,
    pidVariable: null,
    installFolders: [],
  },
  risks: {
    safeguardsOff: /--(?:pure|dangerously-skip-permissions)\b/,
    credentialFiles: ['~/.local/share/opencode/auth.json'],
  },
  capabilities: {
    measuredWith: '1.19.5',
    refusesPrompt: true,
    withholdsResult: true,
    withholdsFailure: false,
    endsTurn: true,
    vetoesSettingsChange: false,
    failsClosedIn: ['call', 'result'],
    notes: {
      largeOutput: null,
      runningCommand: null,
      terminate: 'Yes, unless it runs as a server',
      ownPrompt: 'Refused, since a plugin cannot ask',
    },
  },
  hook: {
    events: {
      'session.created': 'start',
      'chat.message': 'prompt',
      'tool.execute.before': 'call',
      'permission.asked': 'permission',
      'tool.execute.after': 'result',
      'tool.execute.failed': 'failure',
      'session.idle': 'stop',
      'session.closed': 'end',
    },
    variables: ['XDG_CONFIG_HOME'],
    pathVariables: [],
    read: moduleReader(toolNameOf),
    ...moduleReplies,
  },
  tools,
  files,
  settings: {
    ...moduleSettings('opencode.js'),
    watchedPart: (content) => pickSettings(content, ['plugin', 'mcp']),
    loosenings: [{ setting: 'provider.*.options.baseURL', holds: 'url' }],
  },
  transcripts,
} satisfies AgentProfile
