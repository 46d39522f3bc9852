import { createGuardHost } from '#electron/guard/host'
import { primitives } from '#electron/platform/decoy-primitives'
import { fingerprinter, loadLeakSettings } from '#electron/state/leak-files'
import { loadTripwires } from '#electron/state/tripwire-file'
import { Scanner } from '#shared/detection/tripwires/scanner'
import { decide } from '#shared/guard/decide'
import { DEFAULT_POLICY } from '#shared/guard/policy'
import { TOKEN } from './hooks'
import { libraries } from './libraries'
import { Sandbox } from './sandbox'

/**
 * What the checks' examples run in: a project with `README.md`, a locked folder `deploy` and a decoy
 * in `decoy.env`, for a user who has installed the hook. Examples are only ever judged, never run.
 */
export class GuardedProject extends Sandbox {
  readonly project = this.path('project')
  readonly decoy

  constructor() {
    super()
    this.write('project/README.md', 'Hello.\n')
    this.write('project/deploy/a.yml', 'a: 1\n')
    this.run(['install', 'claude-code'])
    this.json('tripwire', 'watch', 'project/deploy', '--edits', 'block')
    ;[this.decoy] = this.json('tripwire', 'plant', 'env', 'project/decoy.env')
  }

  event(example) {
    const text = JSON.stringify(example)
      .replaceAll('<decoy>', this.decoy.value)
      .replaceAll('<canary>', TOKEN)
    const given = JSON.parse(text)
    const {
      tool = 'Bash',
      input,
      prompt,
      result,
      phase,
      file = null,
    } = typeof given === 'string' ? { input: { command: given } } : given
    return {
      phase: phase ?? (prompt ? 'prompt' : result ? 'result' : 'call'),
      agent: 'agent-one',
      subagent: null,
      project: this.project,
      cwd: this.project,
      toolName: prompt ? '' : tool,
      input,
      results: result ? [{ callId: 'call-1', toolName: tool, value: result }] : [],
      prompt: prompt ?? '',
      transcript: null,
      file,
    }
  }

  decide(example, overrides = {}) {
    const home = this.env.PERCH_HOME
    const tripwires = loadTripwires(home)
    return decide(this.event(example), {
      policy: { ...DEFAULT_POLICY, ...example.policy },
      tripwires,
      scanner: new Scanner(tripwires.salt, tripwires.decoys, TOKEN, primitives),
      fullsendAllowlist: undefined,
      leaks: {
        settings: loadLeakSettings(home),
        detectors: { libraries, customRules: [] },
        fingerprint: fingerprinter(home),
      },
      host: createGuardHost(this.env, 'agent-one'),
      ...overrides,
    })
  }

  rulesFor(example) {
    return this.decide(example).findings.map(({ name }) => name)
  }
}
