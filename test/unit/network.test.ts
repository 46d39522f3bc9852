import { expect, test } from 'vitest'
import { normalHost } from '#shared/guard/addresses'
import { NO_CALL } from '#shared/guard/call'
import { contactsOf, isLoopback } from '#shared/guard/network'
import { invocationsOf } from '#shared/guard/shell/invocations'

function summary(toolName, input, programs = []) {
  return contactsOf({
    event: { toolName, input },
    call: { ...NO_CALL, programs, commands: programs },
  })
    .map(({ method, host, path, sendsData }) => `${method} ${host}${path}${sendsData ? ' +' : ''}`)
    .join(', ')
}

test.each([
  ['curl -sH "A: b" -o out https://A.example./v1?key=1', 'GET a.example/v1'],
  ['curl -XDELETE user:pw@a.example:8080/x', 'DELETE a.example/x'],
  ['curl -d @body --url https://a.example', 'POST a.example/ +'],
  ['curl -T file "$BASE/x"', 'PUT null/x +'],
  ['curl --unix-socket /run/a.sock http://v1/x', 'GET localhost/x'],
  ['curl "http://a.example\\@b.example/"', 'GET b.example/, GET a.example/@b.example/'],
  ['wget -qO- --post-file=a a.example', 'POST a.example/ +'],
  ['http delete :3000/a X:1', 'DELETE localhost/a'],
  ['http a.example name=b', 'POST a.example/ +'],
  ['cat a | nc -w 3 a.example 80', 'null a.example/ +'],
  ['nc -l 80', ''],
  ['socat - TCP:a.example:80,fork', 'null a.example/'],
  ['ssh -p 22 me@a.example ls', 'null a.example/'],
  ['scp -i key a me@a.example:/b', 'null a.example/b +'],
  ['rsync -a a.example:b c', 'null a.example/b'],
  ['echo a > /dev/tcp/a.example/80', 'null a.example/ +'],
  ['git push git@a.example:b/c.git main:main', 'null a.example/b/c.git +'],
  ['git push origin main:main', ''],
  [`python3 -c 'import requests; requests.delete("https://a.example/b")'`, 'DELETE a.example/b'],
  [`node -e 'console.log("https://a.example")'`, ''],
  ['Invoke-RestMethod -Method Delete -Uri https://a.example/b', 'DELETE a.example/b'],
  ['echo curl https://a.example', ''],
])('%s contacts %s', (command, expected) => {
  expect(summary('Bash', { command }, invocationsOf(command))).toBe(expected)
})

test.each([
  [
    'WebFetch',
    { url: 'https://a.example/b', prompt: 'Is https://c.example up?' },
    'GET a.example/b',
  ],
  ['web_fetch', { prompt: 'Sum up https://a.example/b please' }, 'GET a.example/b'],
  ['mcp__a__request', { url: 'a.example', method: 'put', body: 'x' }, 'PUT a.example/ +'],
  ['Write', { file_path: 'a', content: 'https://a.example' }, ''],
])('%s with %j contacts %s', (tool, input, expected) => {
  expect(summary(tool, input)).toBe(expected)
})

test.each(['LOCALHOST.', 'a.localhost', '127.1', '0x7f000001', '[::1]', '::ffff:127.0.0.1', '0'])(
  '%s is this machine',
  (host) => expect(isLoopback(normalHost(host))).toBe(true),
)

test.each(['127.0.0.1.example.com', 'localhost.example', '10.0.0.1', '$HOST'])(
  '%s is not this machine',
  (host) => expect(isLoopback(normalHost(host))).toBe(false),
)
