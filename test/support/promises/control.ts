// Has a grandchild connect and look a name up, to show that the observer would see either.
import { execFile } from 'node:child_process'
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { promisify } from 'node:util'

const address = process.argv[2]
const server = createServer((socket) => socket.end()).listen(8080, address)
const resolver = createSocket('udp4').bind(53, address)
resolver.on('message', (query, from) => {
  // The query itself, marked as the answer "no such name".
  query.writeUInt16BE(0x8183, 2)
  resolver.send(query, from.port, from.address)
})
await Promise.all([once(server, 'listening'), once(resolver, 'listening')])

const attempts = `net.connect(8080, '${address}').resume(); dns.lookup('control.test', () => {})`
await promisify(execFile)('sh', ['-c', '"$@"; true', 'sh', process.execPath, '-e', attempts])
server.close()
resolver.close()
