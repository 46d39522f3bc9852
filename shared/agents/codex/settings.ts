import type { SettingsFormat } from '../profile'
import {
  BYTE_ORDER_MARK,
  hasByteOrderMark,
  NOT_STRICT_JSON,
  parseStrictJson,
  pickSettings,
} from '../settings-helpers'
import { capabilities } from './capabilities'
import { hookFeatures, trust } from './trust'

export const settings: SettingsFormat = {
  // Any change here makes Codex distrust the installed hooks.
  hookFormat: {
    entry: ({ command, phase, timeoutSeconds }) => ({
      type: 'command',
      command,
      timeout: timeoutSeconds,
      ...(capabilities.failsClosedIn.includes(phase) && { onFailure: 'block' }),
    }),
  },
  windowsShell: 'either',

  offSwitches: [
    { setting: 'features.hooks', isOff: (value) => value === false },
    { setting: 'features.codex_hooks', isOff: (value) => value === false },
    { setting: 'allow_managed_hooks_only', isOff: (value) => value === true },
  ],
  offSwitchWords: /hooks["']?\s*=\s*false|allow_managed_hooks_only/,

  whyIgnored(text) {
    if (hasByteOrderMark(text)) return BYTE_ORDER_MARK
    const content = parseStrictJson(text)
    if (!content) return NOT_STRICT_JSON
    const hasStrayKey = Object.keys(content).some((key) => key !== 'hooks' && key !== 'description')
    return hasStrayKey ? 'a key other than "hooks" and "description"' : null
  },

  watchedPart: (content) => ({
    ...pickSettings(content, ['hooks', 'mcp_servers']),
    features: hookFeatures(content),
  }),

  loosenings: [
    { setting: 'approval_policy', holds: 'word', when: /^never$/ },
    { setting: 'sandbox_mode', holds: 'word', when: /^danger-full-access$/ },
    { setting: 'sandbox_workspace_write.network_access', holds: 'word', when: /^true$/ },
    { setting: 'notify', holds: 'command' },
    { setting: 'openai_base_url', holds: 'url' },
    { setting: 'chatgpt_base_url', holds: 'url' },
    { setting: 'model_providers.*.base_url', holds: 'url' },
  ],

  trust,
}
