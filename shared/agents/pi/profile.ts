import { moduleReader, moduleReplies, moduleSettings } from '../module-protocol'
import type { AgentProfile } from '../profile'
import { pickSettings } from '../settings-helpers'
import { files, transcripts } from './files'
import { toolNameOf, tools } from './tools'

export const pi = {
  name: 'pi',
  nextSteps: 'Type /reload in pi, or restart it, for it to take effect.',
  process: {
    commands: ['pi'],
    program: /^pi(?:\.exe)?$|pi-coding-agent\/dist\/cli\.js$/,
    sharedMode: null,
    pidVariable: null,
    installFolders: [],
  },
  risks: {
    safeguardsOff: /--no-extensions\b|(?<!\S)-ne(?!\S)/,
    credentialFiles: ['~/.pi/agent/auth.json'],
  },
  capabilities: {
    measuredWith: '0.73.1',
    refusesPrompt: true,
    withholdsResult: true,
    withholdsFailure: true,
    endsTurn: true,
    vetoesSettingsChange: false,
    failsClosedIn: ['call', 'result'],
    notes: {
      largeOutput: null,
      runningCommand: null,
      terminate: 'Yes',
      ownPrompt: 'Its own dialog asks. Refused when headless',
    },
  },
  hook: {
    events: {
      session_start: 'start',
      input: 'prompt',
      tool_call: 'call',
      tool_result: 'result',
      agent_end: 'stop',
      session_shutdown: 'end',
    },
    variables: ['PI_CODING_AGENT_DIR'],
    pathVariables: [],
    read: moduleReader(toolNameOf),
    ...moduleReplies,
  },
  tools,
  files,
  settings: {
    ...moduleSettings('pi.js'),
    watchedPart: (content) => pickSettings(content, ['packages', 'extensions']),
    loosenings: [{ setting: 'shellCommandPrefix', holds: 'command' }],
  },
  transcripts,
} satisfies AgentProfile
