import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Sandbox } from '../support/sandbox'

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url))
export const cli = (name: string) => here(`clis/node_modules/.bin/${name}`)
const notes = { command: process.execPath, args: [here('notes-server.mjs')] }

interface Setup {
  sandbox: Sandbox
  project: string
  url: string
  mcp: boolean
}

/** How to run one CLI, once its offline config has been written. */
interface Profile {
  command: string
  shellTool: string
  env: Record<string, string>
  args(run: { prompt: string; resume: boolean; extra: string[] }): string[]
}

export const CLAUDE_FLAGS = [
  '--permission-mode',
  'default',
  '--allowedTools',
  'Bash,Read,Write,Edit,Agent,mcp__notes',
]

function claudeCode({ sandbox, url, mcp }: Setup): Profile {
  if (mcp)
    sandbox.write(join(sandbox.home, '.claude.json'), JSON.stringify({ mcpServers: { notes } }))
  return {
    command: cli('claude'),
    shellTool: 'Bash',
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: 'dummy-key',
      CLAUDE_CODE_TMPDIR: sandbox.path('tmp'),
      XDG_RUNTIME_DIR: sandbox.path('tmp'),
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_TELEMETRY: '1',
      DISABLE_ERROR_REPORTING: '1',
      DISABLE_AUTOUPDATER: '1',
      // Lets a script call an MCP tool without loading it first.
      ENABLE_TOOL_SEARCH: 'false',
    },
    args: ({ prompt, resume, extra }) => [
      '-p',
      prompt,
      '--output-format',
      'json',
      ...CLAUDE_FLAGS,
      ...(resume ? ['--continue'] : []),
      ...extra,
    ],
  }
}

function codex({ sandbox, project, url, mcp }: Setup): Profile {
  const config = `model = "gpt-5.5"
model_provider = "mock"
sandbox_mode = "danger-full-access"
approval_policy = "never"
check_for_update_on_startup = false
[notice.model_migrations]
"gpt-5.5" = "gpt-6-sol"
[analytics]
enabled = false
[feedback]
enabled = false
[features]
plugins = false
apps = false
daemon_auto_start = false
daemon_updates = false
[model_providers.mock]
name = "mock"
base_url = "${url}/v1"
wire_api = "responses"
env_key = "MOCK_API_KEY"
[projects.${JSON.stringify(project)}]
trust_level = "trusted"
`
  const server = `[mcp_servers.notes]
command = ${JSON.stringify(notes.command)}
args = ${JSON.stringify(notes.args)}
required = true
default_tools_approval_mode = "approve"
`
  sandbox.write(join(sandbox.home, '.codex/config.toml'), mcp ? config + server : config)
  return {
    command: cli('codex'),
    shellTool: 'Bash',
    env: { MOCK_API_KEY: 'dummy' },
    args: ({ prompt, resume, extra }) => [
      'exec',
      '--skip-git-repo-check',
      ...extra,
      ...(resume ? ['resume', '--last'] : []),
      prompt,
    ],
  }
}

function gemini({ sandbox, url, mcp }: Setup): Profile {
  const settings = {
    security: { auth: { selectedType: 'gemini-api-key' } },
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    privacy: { usageStatisticsEnabled: false },
    telemetry: { enabled: false },
    ...(mcp && { mcpServers: { notes } }),
  }
  sandbox.write(join(sandbox.home, '.gemini/settings.json'), JSON.stringify(settings, null, 2))
  return {
    command: cli('gemini'),
    shellTool: 'run_shell_command',
    env: {
      GEMINI_API_KEY: 'dummy',
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_CLI_TRUST_WORKSPACE: 'true',
    },
    args: ({ prompt, resume, extra }) => [
      '-m',
      'gemini-2.5-flash',
      '--approval-mode',
      'yolo',
      ...(resume ? ['--resume', 'latest'] : []),
      ...extra,
      '-p',
      prompt,
    ],
  }
}

export const PROFILES = { 'claude-code': claudeCode, codex, gemini }
