import type { Capabilities } from '../profile'

export const capabilities: Capabilities = {
  measuredWith: '2.1.358',
  refusesPrompt: true,
  withholdsResult: true,
  withholdsFailure: false,
  endsTurn: true,
  vetoesSettingsChange: true,
  failsClosedIn: ['call'],
  notes: {
    largeOutput: 'Checked when the agent reads the saved file',
    runningCommand: 'Checked when a tool reads its output',
    terminate: 'Yes',
    ownPrompt: 'Its own prompt asks, in every permission mode. Refused when headless',
  },
}
