import { once } from 'node:events'
import { createInterface } from 'node:readline/promises'
import { Writable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { describeFileError, UserError } from '#shared/util/errors'
import { decodeStrictly, decodeText } from '#electron/platform/text-decoding'

const PASTE_GAP_MS = 150

async function readStandardInput(): Promise<string> {
  try {
    return decodeStrictly(await buffer(process.stdin))
  } catch (error) {
    throw new UserError(`Cannot read standard input: ${describeFileError(error)}.`)
  }
}

/** From a pipe, or typed without echo. Never from an argument, which history and `ps` would show. */
export async function readSecret(prompt: string): Promise<string> {
  if (!process.stdin.isTTY) return readStandardInput()
  const silent = new Writable({ write: (_chunk, _encoding, done) => done() })
  const terminal = createInterface({
    input: process.stdin,
    output: silent,
    terminal: true,
    historySize: 0,
  })
  terminal.on('SIGINT', () => {
    terminal.close()
    process.exit(130)
  })
  process.stderr.write(prompt)
  try {
    const lines: string[] = []
    terminal.on('line', (line) => lines.push(line))
    await Promise.race([once(terminal, 'line'), once(terminal, 'close')])
    // A paste of several lines arrives at once, and all of it is the value.
    for (let count = 0; count < lines.length;) {
      count = lines.length
      await sleep(PASTE_GAP_MS)
    }
    return [...lines, terminal.line].join('\n')
  } finally {
    terminal.close()
    process.stderr.write('\n')
  }
}

const PIPE_WAIT_MS = 2000

/** What is piped in, if anything. A caller that merely left stdin open must not hang the command. */
export async function pipedText(): Promise<string> {
  if (process.stdin.isTTY) return ''
  const hasInput = await once(process.stdin, 'readable', {
    signal: AbortSignal.timeout(PIPE_WAIT_MS),
  }).then(
    () => true,
    () => false,
  )
  if (hasInput) return decodeText(await buffer(process.stdin))
  process.stdin.destroy()
  return ''
}
