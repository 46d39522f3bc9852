import { request } from 'node:http'
import { expect, test } from 'vitest'
import { finding } from '../support/logs'
import { newSandbox } from '../support/monitor'
import { monitorPidOf } from '../support/sandbox'

/** fetch would tidy the path and refuse to set Host. */
function statusOf(origin: string, path: string, headers = {}, body?: string) {
  const options = {
    host: '127.0.0.1',
    port: new URL(origin).port,
    path,
    headers,
    method: body === undefined ? 'GET' : 'POST',
  }
  return new Promise((resolve, reject) => {
    request(options, (response) => resolve(response.destroy().statusCode))
      .on('error', reject)
      .end(body)
  })
}

test('serve answers only its own page, with the token', async () => {
  const { url, origin, headers } = await newSandbox().serve()
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#token=[\w-]{43}$/)
  const post = (extra, body = '{}', path = '/api/status') =>
    statusOf(origin, path, { ...headers, ...extra }, body)

  expect(await post({ origin })).toBe(200)
  expect(await post({ host: 'localhost:9000', origin: 'http://localhost:9000' })).toBe(200)
  expect(await post({ authorization: 'Bearer wrong' })).toBe(401)
  expect(await statusOf(origin, '/api/stream')).toBe(401)
  expect(await post({ origin: 'http://other.example' })).toBe(403)
  expect(await post({ origin: 'null' })).toBe(403)
  expect(await post({ host: '127.0.0.1.other.example' })).toBe(403)
  expect(await statusOf(origin, '/', { host: 'other.example' })).toBe(403)

  expect(await post({}, '{')).toBe(400)
  expect(await post({}, '{"extra":1}')).toBe(400)
  expect(await post({}, '{}', '/api/constructor')).toBe(400)
  expect(await post({}, ' '.repeat(2 ** 21))).toBe(413)
  for (const path of [
    '/../../package.json',
    '/assets/../../node/cli.cjs',
    '/assets/%2e%2e/index.html',
  ]) {
    expect(await statusOf(origin, path, headers)).toBe(404)
  }
  expect((await fetch(origin)).headers.get('content-security-policy')).toContain(
    "default-src 'none'",
  )
})

test('a second start names the first, which takes up its --watch', async () => {
  const sandbox = newSandbox()
  const first = await sandbox.serve()
  const second = sandbox.run([
    'serve',
    '--port',
    '0',
    '--watch',
    sandbox.write('f.jsonl', finding('a')),
  ])
  expect(second).toMatchObject({
    status: 0,
    stdout: `${first.url}\n`,
    stderr: expect.stringContaining('already running'),
  })
  await expect.poll(async () => (await first.call('status', {})).events).toBe(1)
})

test('a port in use is named', async () => {
  const { port } = new URL((await newSandbox().serve()).origin)
  expect(newSandbox().run(['serve', '--port', port])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`port ${port}: it is in use`),
  })
})

test('a monitor that is killed while it reads is restarted, and no line is lost or doubled', async () => {
  const sandbox = newSandbox()
  const log = sandbox.write('f.jsonl', '')
  const { call, child } = await sandbox.serve(['serve', '--port', '0', '--watch', log])
  const stored = () =>
    call('events.count', { filter: { kinds: ['finding'] } }).then(
      ({ count }) => count,
      () => -1,
    )
  for (let round = 0; round < 3; round++) {
    sandbox.append(log, finding('same').repeat(30_000))
    await expect.poll(stored).toBeGreaterThan(round * 30_000)
    process.kill(monitorPidOf(child.pid!), 'SIGKILL')
  }
  await expect.poll(stored).toBe(90_000)
})
