import type { SettingsFormat } from '../profile'
import { pickSettings, whyNotStrictJson } from '../settings-helpers'

export const settings: SettingsFormat = {
  hookFormat: {
    isFlat: true,
    header: { version: 1 },
    // VS Code reads the same file, and calls the limit `timeout`.
    entry: ({ command, timeoutSeconds }) => ({
      type: 'command',
      command,
      timeoutSec: timeoutSeconds,
      timeout: timeoutSeconds,
    }),
  },
  windowsShell: 'powershell',
  offSwitches: [{ setting: 'disableAllHooks', isOff: (value) => value === true }],
  offSwitchWords: /disableAllHooks/,
  whyIgnored: whyNotStrictJson,
  watchedPart: (content) => pickSettings(content, ['hooks', 'disableAllHooks', 'mcpServers']),
  loosenings: [],
  trust: null,
}
