import { execFile } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { AGENTS, eventsIn, type HookPhase } from '#shared/agents/kinds'
import { parseLineObject } from '#shared/agents/transcript-step'
import type { Random } from '#shared/util/random'
import { fieldAt, nonEmptyString } from '#shared/util/records'
import { APP_FILES } from '#electron/platform/app-files'
import { configFolder } from '#electron/platform/agent-locations'
import { DemoTranscript } from './transcript'
import type { DemoCall, DemoWork } from './work'

/**
 * A made-up session whose events go through the real guard, so that halting it really shows. The
 * guard only judges each call: nothing is ever run.
 */
export class GuardedAgent {
  private readonly session: { session_id: string; cwd: string; transcript_path: string }
  private readonly transcript: DemoTranscript
  private readonly script: AsyncGenerator<'call' | 'turn'>

  constructor(
    private readonly work: DemoWork,
    private readonly folder: string,
    private readonly random: Random,
    private readonly signal: AbortSignal,
  ) {
    const { kind, project, branch } = work
    const cwd = join(folder, 'projects', project)
    mkdirSync(join(cwd, '.git'), { recursive: true })
    writeFileSync(join(cwd, '.git', 'HEAD'), `ref: refs/heads/${branch}\n`)
    const id = random.uuid()
    this.transcript = new DemoTranscript(
      kind,
      configFolder(kind, { PERCH_AGENTS_HOME: folder }),
      { id, cwd },
      random,
    )
    this.session = { session_id: id, cwd, transcript_path: this.transcript.path }
    this.script = this.play()
  }

  /** Makes the script's next call, or ends its turn. */
  async advance(): Promise<void> {
    await this.script.next()
  }

  async finishTurn(): Promise<void> {
    while (!this.signal.aborted && (await this.script.next()).value === 'call');
  }

  async prompt(prompt: string): Promise<void> {
    this.transcript.prompt(prompt)
    await this.send('prompt', { prompt })
  }

  async callShell(command: string): Promise<void> {
    const tool = AGENTS[this.work.kind].tools.shell[0]!
    await this.call({ tool, input: { command }, output: '' })
  }

  async readFile(filePath: string, content: string): Promise<void> {
    await this.call({ tool: 'Read', input: { file_path: filePath }, output: content })
  }

  private async *play(): AsyncGenerator<'call' | 'turn'> {
    for (;;) {
      for (const { prompt, calls } of this.work.turns) {
        await this.prompt(prompt)
        for (const call of calls) {
          await this.call(call)
          yield 'call'
        }
        await this.send('stop', {})
        yield 'turn'
      }
    }
  }

  async call(call: DemoCall, subagent?: { agent_id: string }): Promise<void> {
    const id = `call_${this.random.hex(16)}`
    const fields = { ...subagent, tool_use_id: id, tool_name: call.tool, tool_input: call.input }
    this.transcript.call(id, call, subagent?.agent_id)
    const reply = await this.send('call', fields)
    if (reply.includes('"deny"')) return

    if (call.inner) {
      const inner = { agent_id: this.random.hex(17), agent_type: 'Explore' }
      await this.send('subagent-start', inner)
      for (const innerCall of call.inner) await this.call(innerCall, inner)
      await this.send('subagent-stop', inner)
    }
    const answer =
      call.hasFailed && eventsIn(this.work.kind, 'failure').length > 0
        ? await this.send('failure', { ...fields, error: `Exit code 1\n${call.output}` })
        : await this.send('result', { ...fields, tool_response: responseTo(call) })
    // An agent saves what the model was given.
    const replaced = fieldAt(parseLineObject(answer), 'hookSpecificOutput', 'updatedToolOutput')
    const output = nonEmptyString(fieldAt(replaced, 'file', 'content')) ?? call.output
    this.transcript.result(id, { ...call, output }, subagent?.agent_id)
  }

  /** Gives the guard's reply. */
  private send(phase: HookPhase, fields: object): Promise<string> {
    const { kind } = this.work
    const env = { PERCH_HOME: join(this.folder, 'data'), ELECTRON_RUN_AS_NODE: '1' }
    const event = { ...this.session, hook_event_name: eventsIn(kind, phase)[0], ...fields }
    return new Promise((resolve) => {
      if (this.signal.aborted) return resolve('')
      const guard = execFile(
        process.execPath,
        [APP_FILES.guard, kind],
        { env, signal: this.signal },
        (_error, reply) => resolve(reply),
      )
      guard.stdin?.on('error', () => {}).end(JSON.stringify(event))
    })
  }
}

/** Claude Code's Read tool names the file, and Gemini CLI wraps every result. */
function responseTo({ tool, input, output }: DemoCall): unknown {
  if (tool === 'Read' && 'file_path' in input)
    return { type: 'text', file: { filePath: input.file_path, content: output, startLine: 1 } }
  return tool === 'run_shell_command' ? { llmContent: output } : output
}
