import type { Capabilities } from '../profile'

export const capabilities: Capabilities = {
  measuredWith: '0.72.0',
  refusesPrompt: true,
  withholdsResult: true,
  withholdsFailure: true,
  endsTurn: true,
  vetoesSettingsChange: false,
  failsClosedIn: [],
  notes: {
    largeOutput: null,
    runningCommand: null,
    terminate: 'Yes',
    ownPrompt: 'Refused, since its own prompt hangs when headless',
  },
}
