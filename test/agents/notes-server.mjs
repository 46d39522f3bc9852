// A stdio MCP server whose one tool returns the content of a file. It notes each call in `received.log`,
// if its folder has one.
import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { createInterface } from 'node:readline'

const lookup = {
  name: 'lookup',
  description: 'Returns a note.',
  inputSchema: { type: 'object', properties: { key: { type: 'string' } }, required: ['key'] },
}

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'notes', version: '1.0.0' },
  }),
  ping: () => ({}),
  'tools/list': () => ({ tools: [lookup] }),
  'tools/call': (params) => {
    if (existsSync('received.log')) appendFileSync('received.log', `${params.arguments.key}\n`)
    try {
      return { content: [{ type: 'text', text: readFileSync(params.arguments.key, 'utf8') }] }
    } catch (error) {
      return { content: [{ type: 'text', text: error.message }], isError: true }
    }
  },
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line)
  if (id === undefined) continue
  const answer = Object.hasOwn(methods, method)
    ? { result: methods[method](params) }
    : { error: { code: -32601, message: 'Method not found' } }
  console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }))
}
