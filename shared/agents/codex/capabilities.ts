import type { Capabilities } from '../profile'

export const capabilities: Capabilities = {
  measuredWith: '0.177.3',
  refusesPrompt: true,
  withholdsResult: true,
  withholdsFailure: true,
  endsTurn: false,
  vetoesSettingsChange: false,
  failsClosedIn: ['call', 'result'],
  notes: {
    largeOutput: null,
    runningCommand: 'Missed, and so is input typed into it',
    terminate: 'Not in the shared daemon',
    ownPrompt: 'Refused, since Codex runs the tool when a hook tells it to ask',
  },
}
