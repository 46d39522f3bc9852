// For agents that load a module. Perch's module sends events in the common spelling, and acts on the plain response.
import { nonEmptyString } from '#shared/util/records'
import { readCommon } from './hook-helpers'
import type { HookProtocol, SettingsFormat } from './profile'

/** `toolNameOf` gives the name by which rules know one of the agent's tools. */
export const moduleReader =
  (toolNameOf: (name: string) => string): HookProtocol['read'] =>
  (payload, phase) => ({
    ...readCommon(
      { ...payload, tool_name: toolNameOf(nonEmptyString(payload.tool_name) ?? '') },
      phase,
    ),
    hasFailed: phase === 'failure' || payload.has_failed === true,
    canPrompt: payload.can_prompt === true,
  })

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
