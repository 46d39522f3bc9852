// The entry of the thread that judges past calls, while the main thread searches the same files for credentials.
import { parentPort } from 'node:worker_threads'
import { TRANSCRIPT_READERS } from '#shared/agents/transcripts'
import { withEveryRule } from '#shared/features/checkup/past-calls'
import { codeOf, describeFileError } from '#shared/util/errors'
import { loadCheckContext } from '#electron/guard/context'
import { libraries } from '#electron/platform/app-libraries'
import { dataFolder } from '#electron/platform/places'
import { maskerFor } from '#electron/state/app-masker'
import { blindHost } from './blind-host'
import { replayFile } from './replay-file'
import type { ReplayReply, ReplayRequest } from './replay-thread'

const { env } = process
const masker = maskerFor(dataFolder(env), env)
const context = withEveryRule({ ...loadCheckContext(env, null, libraries), host: blindHost(env) })

function answer({ agent, ...file }: ReplayRequest): Promise<ReplayReply> {
  return replayFile({ ...file, reader: TRANSCRIPT_READERS[agent] }, { context, masker }).catch(
    (error: unknown) => ({ isGone: codeOf(error) === 'ENOENT', cause: describeFileError(error) }),
  )
}

parentPort?.on('message', (request: ReplayRequest) => {
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread has no origin
  void answer(request).then((reply) => parentPort?.postMessage(reply))
})
