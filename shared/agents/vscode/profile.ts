import { copilot } from '../copilot/profile'
import type { AgentProfile, Locations } from '../profile'
import { hook } from './hook'
import { pickSettings } from '../settings-helpers'

/** All else that it reads is listed as Copilot CLI's. */
const onlyHook = ({ hookFile }: Locations): Locations => ({
  hookFile,
  settings: [hookFile],
  instructions: [],
  mcp: [],
  skills: [],
  commands: [],
  subagents: [],
  plugins: [],
})

export const vscode = {
  name: 'VS Code',
  installedWith: 'copilot',
  nextSteps: copilot.nextSteps,
  process: {
    commands: ['code'],
    program: null,
    sharedMode: null,
    pidVariable: null,
    installFolders: [],
  },
  capabilities: {
    measuredWith: null,
    refusesPrompt: true,
    withholdsResult: false,
    withholdsFailure: false,
    endsTurn: true,
    vetoesSettingsChange: false,
    failsClosedIn: [],
    notes: {
      largeOutput: null,
      runningCommand: null,
      terminate: 'No, since that would close the editor',
      ownPrompt: 'Its own prompt asks',
    },
  },
  hook,
  tools: {
    shell: ['run_in_terminal'],
    patch: ['apply_patch'],
    edit: [
      'create_file',
      'replace_string_in_file',
      'multi_replace_string_in_file',
      'insert_edit_into_file',
    ],
    readOnly: [
      'list_dir',
      'file_search',
      'semantic_search',
      'get_terminal_output',
      'get_errors',
      'manage_todo_list',
    ],
    loader: [],
    ownVoice: ['manage_todo_list', 'runSubagent'],
    commandArguments: ['command', 'input'],
    folderArguments: [],
    renamedArguments: {
      filePath: 'file_path',
      oldString: 'old_string',
      newString: 'new_string',
      replacements: 'edits',
    },
  },
  files: {
    ...copilot.files,
    user: (folder, env, home) => onlyHook(copilot.files.user(folder, env, home)),
    project: {
      ...onlyHook(copilot.files.project),
      mcp: ['.vscode/mcp.json'],
      commands: ['.github/prompts'],
    },
  },
  settings: { ...copilot.settings, watchedPart: (content) => pickSettings(content, ['servers']) },
  transcripts: null,
} satisfies AgentProfile
