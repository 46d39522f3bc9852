import { createHash, timingSafeEqual } from 'node:crypto'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import type { Reply } from '#shared/api/contract'
import { isTooDeep, TOO_DEEP } from '#shared/util/nesting'
import { SECURITY_HEADERS, staticFile } from '../../host/static-files'
import type { Supervisor } from '../../host/supervisor'
import { logError } from '#electron/platform/errors'

const MAX_BODY_BYTES = 1024 * 1024
/** Any port passes, because an SSH tunnel may use another one at its own end. */
const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d{1,5})?$/

class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message)
  }
}

function respond(response: ServerResponse, status: number, reply: Reply): void {
  response.writeHead(status, { ...SECURITY_HEADERS, 'content-type': 'application/json' })
  response.end(JSON.stringify(reply))
}

/** The Host check stops DNS rebinding, and the Origin check stops other sites' pages. */
function checkCaller({ headers: { host = '', origin } }: IncomingMessage): void {
  if (!LOOPBACK_HOST.test(host))
    throw new Refusal(403, 'Perch answers only to 127.0.0.1 and localhost.')
  if (origin !== undefined && origin !== `http://${host}`)
    throw new Refusal(403, 'Requests from other sites are refused.')
}

function checkToken(request: IncomingMessage, token: string): void {
  const digest = (text: string) => createHash('sha256').update(text).digest()
  if (!timingSafeEqual(digest(request.headers.authorization ?? ''), digest(`Bearer ${token}`))) {
    throw new Refusal(
      401,
      'The token is missing or wrong. Open the address that `perch serve` printed.',
    )
  }
}

async function readJson(request: AsyncIterable<Buffer>): Promise<unknown> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of request)
    if ((size += chunk.length) <= MAX_BODY_BYTES) chunks.push(chunk)
  if (size > MAX_BODY_BYTES) throw new Refusal(413, 'The request is larger than 1 MiB.')
  const text = Buffer.concat(chunks).toString() || '{}'
  if (isTooDeep(text)) throw new Refusal(400, `The request is ${TOO_DEEP}.`)
  try {
    return JSON.parse(text)
  } catch {
    throw new Refusal(400, 'The request is not valid JSON.')
  }
}

function streamPushes(supervisor: Supervisor, response: ServerResponse): void {
  response.writeHead(200, { ...SECURITY_HEADERS, 'content-type': 'application/x-ndjson' })
  const unsubscribe = supervisor.subscribe((push) => {
    // A client that is not reading has a `changed` waiting already.
    if (push.type !== 'changed' || !response.writableNeedDrain)
      response.write(`${JSON.stringify(push)}\n`)
  })
  response.on('close', unsubscribe).on('close', supervisor.inbox.attend())
}

export function createAppServer(supervisor: Supervisor, token: string, staticRoot: string): Server {
  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    checkCaller(request)
    const path = request.url?.split('?')[0] ?? ''
    const isRead = request.method === 'GET' || request.method === 'HEAD'
    const file = isRead && (await staticFile(staticRoot, path))
    if (file) return void response.writeHead(200, file.headers).end(file.body)

    checkToken(request, token)
    if (isRead && path === '/api/stream') return streamPushes(supervisor, response)
    if (!path.startsWith('/api/')) throw new Refusal(404, 'No such address.')
    if (request.method !== 'POST') throw new Refusal(405, 'Use POST.')
    const reply = await supervisor.call(
      path.slice('/api/'.length),
      await readJson(request),
      'browser',
    )
    respond(response, reply.ok ? 200 : 400, reply)
  }

  return createServer((request, response) => {
    handle(request, response).catch((error: unknown) => {
      // A browser that leaves in mid-request is no fault.
      if (!(error instanceof Refusal) && !request.errored) logError('answer a request', error)
      if (response.headersSent) return void response.destroy()
      const refusal = error instanceof Refusal ? error : new Refusal(500, 'The request failed.')
      respond(response, refusal.status, { ok: false, error: refusal.message })
    })
  })
}
