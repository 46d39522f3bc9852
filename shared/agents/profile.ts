import type { HookEvent, HookResponse } from './hook-event'
import type { Platform } from '../util/platform'
import type { HookPhase } from './kinds'
import type { AgentTools } from './tools'

export type Environment = Record<string, string | undefined>
export type Payload = Record<string, unknown>

/**
 * All that differs between agents. The guard loads every profile on every event, so a profile imports no library:
 * whatever must be read, parsed or hashed is passed in.
 */
export interface AgentProfile {
  name: string
  /** What is left for the user to do once the hook is in the agent's settings. */
  nextSteps: string
  process: ProcessPattern
  hook: HookProtocol
  tools: AgentTools
  capabilities: Capabilities
  files: AgentFiles
  settings: SettingsFormat
  /** Null where Perch cannot read the agent's transcripts. */
  transcripts: TranscriptLayout | null
  /** Without it, only the flags that many agents share are known. */
  risks?: AgentRisks
  /** The agent whose hook file this one reads. It then has no install of its own. */
  installedWith?: string
}

/** What the guard looks for when a call starts this agent or reads its files. */
export interface AgentRisks {
  /** Matches its arguments, joined by spaces, where they switch off its prompts, its sandbox or its hooks. */
  safeguardsOff: RegExp
  /** The files that hold its login, from `~`. */
  credentialFiles: string[]
}

export interface ProcessPattern {
  /** The names that it is started by, which show that it is installed. */
  commands: string[]
  /** Matches the program's name, or the path or name of the script that Node runs. Null for an editor. */
  program: RegExp | null
  /** Matches a word of the command line when one process serves many sessions. */
  sharedMode: RegExp | null
  /** Whether its running commands outlive it when it is told to end. */
  leavesCommands?: boolean
  /** The variable in which the agent gives its own process id. */
  pidVariable: string | null
  /** Folders under the home that the agent's own installer puts it in. */
  installFolders: string[]
}

/** Translates between the agent's hook protocol and the guard's neutral events. */
export interface HookProtocol {
  /** The events that the hook is registered for. */
  events: Record<string, HookPhase>
  /** Events that the guard understands if a user, or another agent's hook, sends them. */
  otherEvents?: Record<string, HookPhase>
  /** The other agents whose hooks this one runs, and how its payloads are told from theirs. */
  borrows?: { from: string[]; isSender(payload: Payload): boolean }
  /** Every environment variable that this profile reads. The launcher passes these to the warm guard. */
  variables: string[]
  /** Those of them that the guard expands in a path. */
  pathVariables: string[]
  /**
   * Text in a batch event that shows a failed call. Give it only if the batch repeats results that were checked one
   * by one: the launcher then starts no guard for a batch without a failure, unless an agent is halted.
   */
  failureInBatch?: string
  /** A result's text without what the agent itself has added for its model. */
  withoutOwnNotices?(text: string): string
  /** The fields of a result that the agent keeps from the model. */
  unshownFields?(toolName: string): string[]
  read(payload: Payload, phase: HookPhase, env: Environment): HookEvent
  /** Null for silence. No objection must never be "allow", which would grant the call. */
  reply(event: HookEvent, response: HookResponse): object | null
  /** The reply to a call or result that could not be checked. Null where exit code 2 with the reason stops it. */
  replyUnchecked(phase: HookPhase, reason: string): object | null
}

/** Which replies the agent really honours. Every agent lets a hook refuse a call. */
export interface Capabilities {
  /** The version that these were measured with. Null if they were not tried on the real program. */
  measuredWith: string | null
  refusesPrompt: boolean
  /** Whether a reply can keep the result of a successful call from the model, or for which tools it can. */
  withholdsResult: boolean | string
  /** The same for a call that failed. */
  withholdsFailure: boolean
  /** Whether a reply can end the turn. If not, a halt only refuses each call and prompt. */
  endsTurn: boolean
  /** Whether a reply can keep a changed settings file from taking effect. */
  vetoesSettingsChange: boolean
  /** The phases in which a hook that crashes or times out blocks. In the others the agent goes on. */
  failsClosedIn: HookPhase[]
  /** Cells of the coverage table in docs/agents.md that the fields above do not settle. Null if not measured. */
  notes: {
    largeOutput: string | null
    runningCommand: string | null
    terminate: string
    /** What a reply that asks the user does. The profile's `read` says where Perch gives one. */
    ownPrompt: string | null
  }
}

/** Where an agent keeps its configuration, for the user or in a project. Paths are written with `/`. */
export interface Locations {
  /** The file that Perch installs its hook in. */
  hookFile: string
  /** Every file that can hold hooks or switch them off, `hookFile` included. */
  settings: string[]
  /** Files, or folders of them. */
  instructions: string[]
  /** Files that list MCP servers. */
  mcp: string[]
  /** Folders of skills, of commands, of subagents' definitions, and of installed plugins. */
  skills: string[]
  commands: string[]
  subagents: string[]
  plugins: string[]
  /** Folders in which every file is a list of hooks or a module that the agent loads. */
  hookFolders?: string[]
}

export interface AgentFiles {
  /** The variable that moves the user's configuration folder, if one does. */
  folderVariable: string | null
  /** That folder. */
  folder(env: Environment, home: string): string
  /** Full paths. `folder` is what the function above gave. */
  user(folder: string, env: Environment, home: string): Locations
  /** Paths from the project's root. */
  project: Locations
  /** The settings file that an administrator controls. */
  managedSettings: Record<Platform, string> | null
  /** Further such files, given that one's folder. A last name of `*.json` stands for all of its kind. */
  moreManagedSettings?(folder: string, env: Environment): string[]
  /** Names of files that the agent rewrites on every start. */
  stateFiles: string[]
}

export interface HookEntryOptions {
  command: string
  phase: HookPhase
  timeoutSeconds: number
  platform: Platform
}

export interface OffSwitch {
  /** The setting, with dots between nested keys. */
  setting: string
  /** `launcher` is the name of the program that Perch's entries run. */
  isOff(value: unknown, launcher: string): boolean
  /** An environment variable that does the same. */
  variable?: string
  /** What it does, if that is not simply to switch the hook off. */
  effect?: string
}

export interface Loosening {
  /** With dots between nested keys, of which one can be `*`. Each word of a list counts on its own. */
  setting: string
  /** What the value is: a command that is run, a URL, or a word that is safe to show. */
  holds: 'command' | 'url' | 'word'
  /** Only a value that this matches, as text, loosens anything. */
  when?: RegExp
}

/** A JSON file that lists commands under `hooks`, by event. */
export interface HookList {
  /** What Perch registers for one event. Installed entries are compared with it, so it must stay as it is. */
  entry(options: HookEntryOptions): { command: string; [key: string]: unknown }
  /** Whether entries stand in the event's list directly, and not in groups. */
  isFlat?: boolean
  /** Keys without which the agent does not read the file. */
  header?: Record<string, unknown>
}

export interface SettingsFormat {
  /** A list, or the name of the module in resources/hook/modules that Perch installs as a whole file. */
  hookFormat: HookList | string
  /** The shell that runs a hook on Windows. With `either`, it is PowerShell or cmd, whichever the session has. */
  windowsShell: 'powershell' | 'either'
  offSwitches: OffSwitch[]
  /** Matches a shell command that may write one of them. */
  offSwitchWords: RegExp | null
  /** What in the hook file's text makes the agent drop the file, such as "a byte order mark". */
  whyIgnored(text: string): string | null
  /** The hooks, MCP servers and off-switches among parsed settings. A change in them is an alert. */
  watchedPart(settings: unknown): Record<string, unknown>
  /** The settings that give the agent more freedom, or another program or host to trust. */
  loosenings: Loosening[]
  /** Null for an agent that runs a hook without the user's approval. */
  trust: HookTrust | null
}

/** One of Perch's entries, as it stands in a settings file. */
export interface InstalledHook {
  event: string
  group: number
  index: number
  /** The whole group that it stands in. */
  content: unknown
}

export interface TrustInput {
  /** The parsed content of `HookTrust.file`. */
  config: unknown
  /** The paths that the agent may know the hook file by, the likeliest first. */
  hookFiles: string[]
  hooks: InstalledHook[]
  sha256: (text: string) => string
}

/** How an agent records the hooks that the user has approved, each with its position in the hook file. */
export interface HookTrust {
  /** In the user's configuration folder. */
  file: string
  /** Why the agent would skip these hooks, in sentences for the user. */
  problems(input: TrustInput): string[]
  /** Whether this edit of the file takes approval away or switches hooks off. */
  isWeakened(before: string, after: string): boolean
}

/** In the order in which a session's files are best read. */
export const TRANSCRIPT_PARTS = ['main', 'subagent', 'tool-result'] as const
export type TranscriptPart = (typeof TRANSCRIPT_PARTS)[number]

/** Where transcripts lie. The reader of their lines is listed in transcripts.ts, which the guard does not load. */
export interface TranscriptLayout {
  /** In the user's configuration folder. The first is the one that is named to the user. */
  folders: string[]
  /** What holds those folders instead. */
  parent?(env: Environment, home: string): string
  /** The most names that the path from such a folder to a transcript can have. */
  maxDepth: number
  /** The session that a file or folder belongs to, given the names on its path. Null where they do not tell. */
  sessionOf(names: string[]): string | null
  /** Null for a file that is no transcript. */
  partOf(names: string[]): TranscriptPart | null
  /** For a transcript that does not name its project: the names on the path of the file that does. */
  projectFile?(names: string[]): string[]
  /** For an agent whose `partOf` names one SQLite file with all sessions. */
  queries?: {
    /** Gives `id`, `parent`, `size`, `created` and `modified` for each session. */
    sessions: string
    /** Gives the lines of the session with this id, for the agent's reader. */
    lines: string
  }
}
