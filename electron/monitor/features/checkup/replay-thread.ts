import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { APP_FILES } from '#electron/platform/app-files'
import type { Environment } from '#electron/platform/places'
import type { TranscriptFile } from '#electron/monitor/transcripts/index'
import type { Replayed } from './replay-file'

export type ReplayRequest = Pick<TranscriptFile, 'agent' | 'path' | 'project' | 'modified'>
export type ReplayReply = Replayed | { isGone: boolean; cause: string }

/** Replays one file at a time on another core. The thread starts with the first. */
export class ReplayThread {
  private worker: Worker | undefined

  constructor(
    private readonly env: Environment,
    private readonly signal: AbortSignal,
  ) {}

  async replay({ agent, path, project, modified }: ReplayRequest): Promise<ReplayReply> {
    this.worker ??= new Worker(APP_FILES.replay, {
      env: this.env,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    })
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread has no origin
    this.worker.postMessage({ agent, path, project, modified } satisfies ReplayRequest)
    const message: unknown[] = await once(this.worker, 'message', { signal: this.signal })
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- from replay-main.ts, in this process
    return message[0] as ReplayReply
  }

  async close(): Promise<void> {
    await this.worker?.terminate()
  }
}
