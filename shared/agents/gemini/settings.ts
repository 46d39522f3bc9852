import { isRecord } from '#shared/util/records'
import type { SettingsFormat } from '../profile'
import {
  ANY_COMMAND,
  BYTE_ORDER_MARK,
  hasByteOrderMark,
  isTurnedOn,
  pickSettings,
} from '../settings-helpers'

export const settings: SettingsFormat = {
  hookFormat: {
    entry: ({ command, timeoutSeconds }) => ({
      type: 'command',
      command,
      timeout: timeoutSeconds * 1000,
    }),
  },
  windowsShell: 'powershell',

  offSwitches: [
    { setting: 'hooksConfig.enabled', isOff: (value) => value === false },
    {
      setting: 'hooksConfig.disabled',
      isOff: (value, launcher) => Array.isArray(value) && value.join().includes(launcher),
    },
    {
      setting: 'tools.sandbox',
      variable: 'GEMINI_SANDBOX',
      isOff: (value) => isTurnedOn(isRecord(value) ? value.enabled : value),
      effect: 'runs Gemini CLI in a sandbox, where the hook is not called or cannot keep records',
    },
  ],
  offSwitchWords: /hooksConfig|tools\W+sandbox/,

  whyIgnored: (text) => (hasByteOrderMark(text) ? BYTE_ORDER_MARK : null),

  watchedPart: (content) => pickSettings(content, ['hooks', 'hooksConfig', 'mcp', 'mcpServers']),

  loosenings: [
    {
      setting: 'tools.allowed',
      holds: 'word',
      when: new RegExp(String.raw`^(?:run_shell_command|ShellTool)(?:\(${ANY_COMMAND}\))?$`),
    },
    { setting: 'tools.discoveryCommand', holds: 'command' },
    { setting: 'tools.callCommand', holds: 'command' },
    { setting: 'general.defaultApprovalMode', holds: 'word', when: /^yolo$/ },
    { setting: 'security.folderTrust.enabled', holds: 'word', when: /^false$/ },
    { setting: 'mcpServers.*.trust', holds: 'word', when: /^true$/ },
  ],

  trust: null,
}
