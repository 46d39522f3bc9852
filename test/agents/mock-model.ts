import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { anthropic } from './wire/anthropic'
import { chat } from './wire/chat'
import { google } from './wire/google'
import { openai } from './wire/openai'
import type { Step } from './wire/wire'

export { FINAL_TEXT, type Step } from './wire/wire'

/** Several steps are sibling calls; an empty array is the final text. */
type Calls = Step | Step[]
export type Turn = Calls | (() => Calls | Promise<Calls>)

/** A loopback model that takes one turn off its script for each request. */
export async function startMockModel(script: Turn[] = []) {
  const requests: string[] = []
  const failures: unknown[] = []

  async function nextSteps() {
    const turn = script.shift() ?? []
    return [typeof turn === 'function' ? await turn() : turn].flat()
  }

  const server = createServer(async (request, response) => {
    // A CLI that a test has stopped may hang up halfway.
    const body = await text(request).catch(() => '')
    if (body) requests.push(body)
    const wire = [anthropic, openai, google, chat].find(({ route }) => route.test(request.url!))
    if (!body || !wire) return response.writeHead(404).end()
    try {
      const reply = wire.reply(wire.isTurn(body) ? await nextSteps() : [], body)
      return response.writeHead(200, { 'content-type': 'text/event-stream' }).end(reply)
    } catch (error) {
      failures.push(error)
      // The CLIs would retry a 500.
      return response.writeHead(400).end(String(error))
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    script,
    requests,
    /** Throws what a turn function threw, so that the test fails. */
    close() {
      server.close().closeAllConnections()
      if (failures.length) throw failures[0]
    },
  }
}
