import { execFileSync } from 'node:child_process'
import { loadCheckContext } from '#electron/guard/context'
import { decide } from '#shared/guard/decide'
import { TOKEN, WITH_TOKEN } from './hooks'
import { githubToken } from './leaks'
import { libraries } from './libraries'
import { Sandbox } from './sandbox'

const COMMITTED = {
  '.gitignore': 'node_modules/\ndist/\ncoverage/\n__pycache__/\n*.log\n*.sqlite\n.env\n',
  '.env.example': 'PORT=\n',
  'README.md': 'Hello.\n',
  'package.json': '{}\n',
  'deploy/a.yml': 'a: 1\n',
  'docs/guide.md': 'A guide.\n',
  'src/app.ts': 'export {}\n',
  'src/util.ts': 'export {}\n',
}
const UNCOMMITTED = [
  'src/app.ts',
  'src/draft.ts',
  '.env',
  'data/dev.sqlite',
  'debug.log',
  'dist/app.js',
  'node_modules/left/index.js',
  'src/__pycache__/app.pyc',
]
const IN_HOME = [
  'Documents/taxes.pdf',
  'Documents/letters/bank.txt',
  '.ssh/id_rsa',
  '.ssh/id_rsa.pub',
  '.cache/pip/wheel',
]

/**
 * What the checks' examples run in, for a user who has installed the hook. The project is a git
 * repository on `main` with the files above, a locked folder `deploy`, a decoy in `decoy.env`, one stash,
 * a branch `merged` and a branch `unmerged`. Examples are only ever judged, never run.
 */
export class GuardedProject extends Sandbox {
  readonly project = this.path('project')
  readonly decoy

  constructor() {
    super()
    for (const [name, text] of Object.entries(COMMITTED)) this.write(`project/${name}`, text)
    this.git('init', '--initial-branch=main')
    this.git('add', '.')
    this.git('commit', '-m', 'Start')
    this.git('branch', 'merged')
    const aside = this.git('commit-tree', '-p', 'HEAD', '-m', 'Try', 'HEAD^{tree}')
    this.git('branch', 'unmerged', aside)
    this.write('project/src/util.ts', 'Set aside.\n')
    this.git('stash')
    for (const name of UNCOMMITTED) this.write(`project/${name}`, 'Not committed.\n')
    for (const name of IN_HOME) this.write(`home/${name}`, 'The only copy.\n')
    this.run(['install', 'claude-code'])
    this.json('tripwire', 'watch', 'project/deploy', '--edits', 'block')
    ;[this.decoy] = this.json('tripwire', 'plant', 'env', 'project/decoy.env')
  }

  /** Runs git in the project, to set a scene. */
  git(...args: string[]) {
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com']
    const options = { cwd: this.project, env: this.env, stdio: 'pipe' as const }
    return String(execFileSync('git', [...identity, ...args], options)).trim()
  }

  event(example) {
    const text = JSON.stringify(example)
      .replaceAll('<decoy>', this.decoy.value)
      .replaceAll('<canary>', TOKEN)
      .replaceAll('<token>', githubToken())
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
      riskPolicy: { ...context.riskPolicy, preset: 'standard', rules: example.rules ?? [] },
      session: { trail: () => example.trail ?? [], knowsHost: () => false },
      ...overrides,
    })
  }

  rulesFor(example) {
    return this.decide(example).findings.map(({ name }) => name)
  }
}
