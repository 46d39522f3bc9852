import type { AgentProfile } from '../profile'
import { pickSettings } from '../settings-helpers'
import { files, transcripts } from './files'
import { hook } from './hook'

export const cursor = {
  name: 'Cursor',
  nextSteps: 'Cursor picks it up when the file is saved.',
  process: {
    commands: ['cursor', 'cursor-agent'],
    program: /^cursor-agent(?:\.exe)?$|cursor-agent\/versions\/[^/]+\/index\.js$/,
    sharedMode: /^acp$/,
    pidVariable: null,
    installFolders: [],
  },
  risks: { safeguardsOff: /--(?:yolo|force)\b/, credentialFiles: ['~/.config/cursor/auth.json'] },
  capabilities: {
    measuredWith: null,
    refusesPrompt: true,
    withholdsResult: 'MCP tools and files that it reads, but not commands',
    withholdsFailure: false,
    endsTurn: false,
    vetoesSettingsChange: false,
    failsClosedIn: [],
    notes: {
      largeOutput: null,
      runningCommand: null,
      terminate: 'Its CLI, but not the editor',
      ownPrompt: 'Refused, since it is reported not to ask when told to',
    },
  },
  hook,
  tools: {
    shell: ['Shell'],
    patch: ['ApplyPatch'],
    edit: ['Write', 'StrReplace'],
    readOnly: ['Read', 'Grep', 'Glob', 'ReadLints', 'SemanticSearch'],
    loader: [],
    ownVoice: ['Task', 'TodoWrite'],
    commandArguments: ['command'],
    folderArguments: ['cwd', 'working_directory'],
    renamedArguments: { contents: 'content' },
  },
  files,
  settings: {
    hookFormat: {
      isFlat: true,
      header: { version: 1 },
      // No `failClosed`, which could lock the user out. The launcher blocks by its exit code instead.
      entry: ({ command, timeoutSeconds }) => ({ command, timeout: timeoutSeconds }),
    },
    windowsShell: 'powershell',
    offSwitches: [],
    offSwitchWords: null,
    whyIgnored: () => null,
    watchedPart: (content) => pickSettings(content, ['hooks', 'mcpServers']),
    loosenings: [],
    trust: null,
  },
  transcripts,
} satisfies AgentProfile
