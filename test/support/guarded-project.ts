import { loadCheckContext } from '#electron/guard/context'
import { decide } from '#shared/guard/decide'
import { TOKEN, WITH_TOKEN } from './hooks'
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
    const context = loadCheckContext({ ...this.env, ...WITH_TOKEN }, 'agent-one', libraries)
    return decide(this.event(example), {
      ...context,
      policy: { ...context.policy, ...example.policy },
      riskPolicy: { ...context.riskPolicy, preset: 'standard' },
      ...overrides,
    })
  }

  rulesFor(example) {
    return this.decide(example).findings.map(({ name }) => name)
  }
}
