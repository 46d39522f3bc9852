// For agents that load a module. Perch's module sends events in the common spelling, and acts on the plain response.
import type { HookProtocol, SettingsFormat } from './profile'

export const moduleReplies: Pick<HookProtocol, 'reply' | 'replyUnchecked'> = {
  // Always an object, so that the module can take silence for a failure.
  reply: (_event, { refusal, question, replacement, caution, stop }) => ({
    ...(refusal && { refusal }),
    ...(question && { question }),
    ...(replacement && { replacement }),
    ...(caution && { caution }),
    ...(stop && { stop }),
  }),
  replyUnchecked: () => null,
}

export const moduleSettings = (
  module: string,
): Omit<SettingsFormat, 'watchedPart' | 'loosenings'> => ({
  hookFormat: module,
  windowsShell: 'powershell',
  offSwitches: [],
  offSwitchWords: null,
  whyIgnored: () => null,
  trust: null,
})
