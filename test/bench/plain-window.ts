import { spawn } from 'node:child_process'
import { EventEmitter, once } from 'node:events'
import type { Duplex } from 'node:stream'
import { findBrowser, OFFLINE_FLAGS } from '../support/browser'
import type { Sandbox } from '../support/sandbox'

/** Chromium without Playwright, whose network inspection keeps every response in the page's process. */
export async function plainWindow(sandbox: Sandbox, url: string) {
  const flags = ['--headless', '--no-sandbox', '--remote-debugging-pipe', '--window-size=1360,880']
  const browser = spawn(
    findBrowser()!,
    [
      ...flags,
      ...OFFLINE_FLAGS,
      '--disable-background-networking',
      `--user-data-dir=${sandbox.path('profile')}`,
    ],
    { env: sandbox.env, stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] },
  )
  const exited = once(browser, 'exit')
  sandbox.onDispose(() => (browser.kill(), exited))

  const [input, output] = browser.stdio.slice(3) as Duplex[]
  const replies = new EventEmitter()
  let unread = ''
  output.setEncoding('utf8').on('data', (text) => {
    const messages = (unread + text).split('\0')
    unread = messages.pop()!
    for (const reply of messages.map((one) => JSON.parse(one))) replies.emit(`${reply.id}`, reply)
  })
  let lastId = 0
  async function toBrowser(method: string, params = {}, sessionId?: string) {
    input.write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`)
    const [{ result, error }] = await once(replies, `${lastId}`)
    if (error || result.exceptionDetails)
      throw new Error(`${method}: ${JSON.stringify(error ?? result)}`)
    return result
  }

  const { targetId } = await toBrowser('Target.createTarget', { url })
  const { sessionId } = await toBrowser('Target.attachToTarget', { targetId, flatten: true })
  return {
    toBrowser,
    toPage: (method: string, params = {}) => toBrowser(method, params, sessionId),
  }
}
