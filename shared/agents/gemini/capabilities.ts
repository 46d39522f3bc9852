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
    ownPrompt: 'Refused. Told to ask, it hangs when headless',
  },
}
