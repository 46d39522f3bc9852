// The steps of a first run, for the window and for `perch setup`.
import type { Call } from '#shared/api/contract'
import { AGENT_FILES_LABEL } from '../tripwires/api'
import { TEST_ALERT } from './api'

export const SETUP_STEPS = [
  {
    id: 'agents',
    title: 'Protect your agents',
    why: 'Perch’s hook checks each tool call, and lets you halt an agent. It works while Perch is closed.',
  },
  {
    id: 'checkup',
    title: 'Check past sessions',
    why: 'See what Perch would have stopped, and which credentials have reached a model. Nothing is run, and nothing leaves this machine.',
  },
  {
    id: 'preset',
    title: 'Choose how strict to be',
    why: 'A preset decides which risky actions wait for your approval.',
  },
  {
    id: 'masking',
    title: 'Keep credentials from the model',
    why: 'The agent gets a placeholder where a result holds a key or a password. Your files stay as they are.',
  },
  {
    id: 'decoy',
    title: 'Plant a decoy',
    why: 'A decoy is a fake secret that no honest task needs. If an agent reads it or sends it out, you know at once.',
  },
  {
    id: 'watch',
    title: 'Watch what steers agents',
    why: 'You get an alert when a hook, an MCP server, a skill or an instruction file is added or changed.',
  },
  {
    id: 'test',
    title: 'Try an alert',
    why: 'A harmless, made-up call goes through the installed hook, and comes back as an alert.',
  },
] as const
export type SetupStep = (typeof SETUP_STEPS)[number]['id']

/** Goes by how things stand, so a step that was done in another place counts too. */
export async function setupProgress(call: Call): Promise<Record<SetupStep, boolean>> {
  const [checks, checkup, risks, leaks, tripwires, tests] = await Promise.all([
    call('protection.check', {}),
    call('checkup.report', { preset: null, limit: 0 }),
    call('policy.risks', {}),
    call('leaks.settings', {}),
    call('tripwires.list', {}),
    call('history.page', { filter: { rules: [TEST_ALERT], machines: [''] }, limit: 1 }),
  ])
  const wanted = checks.filter(({ isFound, state }) => isFound || state !== 'not-installed')
  return {
    agents:
      wanted.length > 0 &&
      wanted.every(({ state }) => state === 'protected' || state === 'unconfirmed'),
    checkup: checkup.lastRun !== null,
    preset: risks.preset !== null,
    masking: (leaks.responses.secret ?? 'record') !== 'record',
    decoy: tripwires.some(({ kind }) => kind !== 'file'),
    watch: tripwires.some(({ label }) => label === AGENT_FILES_LABEL),
    test: tests.events.length > 0,
  }
}
