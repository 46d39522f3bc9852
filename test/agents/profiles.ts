import { rmSync } from 'node:fs'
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
  beforeRun?(): void
  env: Record<string, string>
  args(run: { prompt: string; resume: boolean; extra: string[] }): string[]
}

export const CLAUDE_FLAGS = [
  '--permission-mode',
  'default',
  '--allowedTools',
  'Bash,Read,Write,Edit,Agent,mcp__notes',
]

export const PI_FLAGS = ['--provider', 'mock', '--model', 'm']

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

function copilot({ sandbox, url, mcp }: Setup): Profile {
  const mcpServers = { notes: { type: 'local', ...notes, tools: ['*'] } }
  if (mcp)
    sandbox.write(join(sandbox.home, '.copilot/mcp-config.json'), JSON.stringify({ mcpServers }))
  return {
    command: cli('copilot'),
    shellTool: 'Bash',
    env: {
      COPILOT_OFFLINE: 'true',
      COPILOT_MODEL: 'mock',
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_PROVIDER_API_KEY: 'dummy',
      // The program unpacks itself there, which takes longer than a test.
      XDG_CACHE_HOME: here('clis/node_modules/.cache'),
    },
    args: ({ prompt, resume, extra }) => [
      '-p',
      prompt,
      '--allow-all-tools',
      '--no-auto-update',
      ...(resume ? ['--continue'] : []),
      ...extra,
    ],
  }
}

function opencode({ sandbox, project, url, mcp }: Setup): Profile {
  const options = { baseURL: `${url}/v1`, apiKey: 'dummy' }
  const config = {
    autoupdate: false,
    share: 'disabled',
    model: 'mock/m',
    provider: { mock: { npm: '@ai-sdk/openai-compatible', options, models: { m: {} } } },
    permission: { read: 'allow' },
    ...(mcp && { mcp: { notes: { type: 'local', command: [notes.command, ...notes.args] } } }),
  }
  sandbox.write(join(sandbox.home, '.config/opencode/opencode.json'), JSON.stringify(config))
  return {
    command: cli('opencode'),
    shellTool: 'bash',
    // A short run can exit holding a lock, for which the next would wait a minute.
    beforeRun: () =>
      rmSync(join(sandbox.home, '.local/state/opencode/locks'), { recursive: true, force: true }),
    env: {
      PWD: project,
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      // It asks the registry for its plugin library at each start.
      npm_config_registry: url,
      npm_config_fetch_retries: '0',
    },
    args: ({ prompt, resume, extra }) => [
      'run',
      ...(resume ? ['--continue'] : []),
      ...extra,
      // A word with a space would reach the model in quotes.
      ...prompt.split(' '),
    ],
  }
}

function pi({ sandbox, url, mcp }: Setup): Profile {
  const mock = {
    baseUrl: `${url}/v1`,
    api: 'openai-completions',
    apiKey: 'dummy',
    models: [{ id: 'm' }],
  }
  sandbox.write(
    join(sandbox.home, '.pi/agent/models.json'),
    JSON.stringify({ providers: { mock } }),
  )
  return {
    command: cli('pi'),
    shellTool: 'bash',
    env: { PI_OFFLINE: '1' },
    args: ({ prompt, resume, extra }) => [
      ...PI_FLAGS,
      ...(mcp ? ['--extension', here('pi-notes.js')] : []),
      ...(resume ? ['--continue'] : []),
      ...extra,
      '-p',
      prompt,
    ],
  }
}

export const PROFILES = { 'claude-code': claudeCode, codex, gemini, copilot, opencode, pi }
